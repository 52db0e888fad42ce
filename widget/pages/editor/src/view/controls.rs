//! The pieces of the form. Each field brings along the problems that concern it.

use outflank_scenario::put;
use outflank_scenario::render::{button, escape};
use outflank_scenario::source::Values;

use super::problems;
use crate::Editor;
use crate::questions::FormProblem;

pub(super) struct Form<'a> {
    pub(super) editor: &'a Editor,
    pub(super) out: String,
    /// The problems of this step that no field has shown yet.
    unshown: Vec<&'a FormProblem>,
}

/// A text field's key in the scenario, its label, and a line of help.
pub(super) struct Field<'a>(pub(super) &'a str, pub(super) &'a str, pub(super) &'a str);

/// Values as one line of text.
pub(super) fn joined(values: Option<&Values>, between: &str) -> String {
    let items = values.iter().flat_map(|values| &values.items);
    items.map(|item| item.value.replace('\n', " ")).collect::<Vec<_>>().join(between)
}

pub(super) fn plain_button(action: &str, words: &str, enabled: bool) -> String {
    button(action, words, false, enabled)
}

impl<'a> Form<'a> {
    pub(super) fn new(editor: &'a Editor) -> Self {
        let all = editor.known.check.iter().flat_map(|check| &check.in_form);
        let unshown = all.filter(|problem| problem.cursor == editor.cursor).collect();
        Self { editor, out: String::new(), unshown }
    }

    /// Problems that belong to no field come first, so that none is hidden.
    pub(super) fn finish(mut self) -> String {
        let rest = self.problems("");
        rest + &self.out
    }

    /// The problems of a key and of all under it.
    pub(super) fn problems(&mut self, key: &str) -> String {
        let is_under = |field: &str| {
            field.strip_prefix(key).is_some_and(|it| it.is_empty() || it.starts_with('.'))
        };
        let mut html = String::new();
        for problem in self.unshown.extract_if(.., |it| key.is_empty() || is_under(&it.field)) {
            put!(html, r#"<p class="editor-problem">{}</p>"#, problems::words(&problem.finding));
        }
        html
    }

    pub(super) fn heading(&mut self, words: &str) {
        put!(self.out, r#"<h2 tabindex="-1">{}</h2>"#, escape(words));
    }

    pub(super) fn help(&mut self, words: &str) {
        put!(self.out, r#"<p class="editor-help">{}</p>"#, escape(words));
    }

    pub(super) fn buttons(&mut self, key: &str, buttons: &[String]) {
        put!(
            self.out,
            r#"<div class="editor-buttons" data-key="{key}">{}</div>"#,
            buttons.concat()
        );
    }

    /// A line of notation, with a button beside it if one is given.
    pub(super) fn notation(&mut self, field: Field<'_>, value: &str, beside: &str) {
        self.field(field, |attributes| {
            let value = escape(value);
            format!(
                r#"<div class="editor-row"><input {attributes} value="{value}" autocomplete="off" autocapitalize="none" spellcheck="false">{beside}</div>"#
            )
        });
    }

    pub(super) fn line(&mut self, field: Field<'_>, value: &str) {
        self.field(field, |it| {
            format!(r#"<input {it} value="{}" autocomplete="off">"#, escape(value))
        });
    }

    pub(super) fn prose(&mut self, field: Field<'_>, value: &str, beside: &str) {
        // The parser drops a text area's first line break, so it is given one to drop.
        self.field(field, |attributes| {
            let value = escape(value);
            format!("<div class=\"editor-row\"><textarea {attributes} rows=\"2\">\n{value}</textarea>{beside}</div>")
        });
    }

    fn field(&mut self, Field(key, label, help): Field<'_>, control: impl Fn(&str) -> String) {
        let (problems, key) = (self.problems(key), escape(key));
        let invalid = if problems.is_empty() { "" } else { r#" aria-invalid="true""# };
        let id = format!("field-{}", key.replace(' ', "-"));
        let control = control(&format!(
            r#"id="{id}" name="type:{key}" aria-describedby="{id}-notes"{invalid}"#
        ));
        put!(
            self.out,
            r#"<div class="editor-field" data-key="{key}" data-field="{key}"><label for="{id}">{}</label>{control}<div id="{id}-notes">{problems}<p class="editor-help">{}</p></div></div>"#,
            escape(label),
            escape(help)
        );
    }

    /// Controls under a legend, followed by what is left of a key's problems.
    pub(super) fn group(&mut self, key: &str, legend: &str, fill: impl FnOnce(&mut Self)) {
        put!(
            self.out,
            r#"<fieldset data-key="{key}" data-field="{key}"><legend>{legend}</legend>"#
        );
        fill(self);
        let problems = self.problems(key);
        put!(self.out, "{problems}</fieldset>");
    }

    pub(super) fn tick(&mut self, action: &str, words: &str, is_on: bool) {
        self.choice("checkbox", action, "on", words, is_on);
    }

    pub(super) fn radio(&mut self, action: &str, value: &str, words: &str, is_on: bool) {
        self.choice("radio", action, value, words, is_on);
    }

    fn choice(&mut self, kind: &str, action: &str, value: &str, words: &str, is_on: bool) {
        put!(
            self.out,
            r#"<label class="editor-choice" data-key="{action} {value}"><input type="{kind}" name="{action}" value="{value}"{}><span>{}</span></label>"#,
            if is_on { " checked" } else { "" },
            escape(words),
            action = escape(action),
        );
    }

    /// A button that opens or shuts a part of the form. Returns whether it is open.
    pub(super) fn fold(&mut self, part: &str, words: &str) -> bool {
        let is_open = self.editor.is_unfolded(part);
        let (part, words) = (escape(part), escape(words));
        put!(
            self.out,
            r#"<button type="button" class="editor-fold" data-key="fold:{part}" data-action="fold:{part}" aria-expanded="{is_open}">{words}</button>"#
        );
        is_open
    }
}
