//! Tells a proved course again in a translation's words.
//!
//! A page's Markdown is read again with each block replaced. Its boards are not: they keep their
//! proofs, their ids and their anchors, and only their words change.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use maud::{Markup, PreEscaped, html};
use outflank_scenario::{Proofs, Reader, Scenario, Translator, english, untranslated_attributes};
use outflank_words::Catalogue;
use rayon::prelude::*;

use super::Translation;
use super::manuscript::{KNOWN_TAGS, NOTICE, SITE, TAG, context_of, has_words};
use crate::course::front_matter::FrontMatter;
use crate::course::links::Linker;
use crate::course::markdown::{self, Article, Block, Glossary, Setting, blocks};
use crate::course::routes::LinkBase;
use crate::course::surroundings::Surroundings;
use crate::course::verifications::{Verdicts, recall};
use crate::course::{
    Course, CoursePage, GLOSSARY_ROUTE, PageKind, ProvedBoard, PuzzlePack, ScenarioFile, Settings,
    book_route, scenario_route,
};
use crate::problem::Problem;
use crate::source::{Extract, Source};

/// What sets a translated course apart.
#[derive(Debug)]
pub(crate) struct Edition {
    pub(crate) source_language: String,
    /// What the translation says of itself.
    pub(crate) notice: Option<String>,
    /// Tags stay as they are, since links and filters use them. These are their names.
    pub(crate) tags: HashMap<String, String>,
    /// By route, how many passages of a page and its boards have no translation.
    pub(crate) untranslated: HashMap<String, usize>,
    /// The source's titles, summaries and tags, which are untranslated wherever they still show.
    source_labels: HashSet<String>,
}

impl Edition {
    /// A title or the like in an element that names its language, if it has no translation.
    pub(crate) fn marked(&self, label: &str) -> Option<Markup> {
        self.source_labels.contains(label).then(|| {
            let span = format!("<span {}>", untranslated_attributes(&self.source_language));
            html! { (PreEscaped(span)) (label) (PreEscaped("</span>")) }
        })
    }
}

/// The page or the scenario that is being told again.
#[derive(Debug)]
pub(crate) struct Original<'a> {
    translation: &'a Translation,
    context: String,
    pub(crate) language: &'a str,
    pub(crate) words: &'a Catalogue,
    /// Absent for a scenario's file.
    pub(crate) article: Option<&'a Article>,
    /// The blocks that have no translation, as bytes of the new text, in order.
    kept: Vec<Range<usize>>,
}

impl Original<'_> {
    /// Whether this byte of the page is still in the source language.
    pub(crate) fn keeps(&self, at: usize) -> bool {
        let next = self.kept.partition_point(|span| span.end <= at);
        self.kept.get(next).is_some_and(|span| span.contains(&at))
    }

    /// `yaml` is what the board was verified from.
    pub(crate) fn board(
        &self,
        scenario: &Scenario,
        yaml: &Extract,
        around: Surroundings<'_>,
        linker: &mut Linker<'_>,
    ) -> ProvedBoard {
        let translator = Translator {
            lookup: &|source| self.translation.words(&self.context, source),
            source_language: self.language,
            source_words: self.words,
        };
        let rigour = around.reader.at(around.settings.strictness);
        let translate = || scenario.translated(yaml.text(), &translator, rigour, around.proofs);
        let kept = around.earlier.map(|earlier| &earlier.translated_boards);
        let renderings = self.translation.accepted.get(&self.context).into_iter().flatten();
        let renderings =
            BTreeMap::from_iter(renderings.map(|(source, own)| (source, own.text.text())));
        let (scenario, found) = recall(kept, (yaml.text(), renderings), translate);
        for (source, found) in found {
            let Some(rendering) = self.translation.rendering(&self.context, &source) else {
                continue;
            };
            let notes = found.notes.iter().map(|note| english().text(note));
            let problem = rendering.error(found.span, english().text(&found.message)).notes(notes);
            linker.problems.push(problem.with_severity(found.severity));
        }
        ProvedBoard::linked(scenario, yaml, around, linker)
    }
}

struct Retelling<'a> {
    course: &'a Course,
    source_words: &'a Catalogue,
    translation: &'a Translation,
}

impl Course {
    /// For a course that has no error. `reader` has the translation's words.
    pub(crate) fn translated(
        &self,
        source_words: &Catalogue,
        translation: &Translation,
        reader: &Reader<'_>,
        proofs: &Proofs,
        earlier: Option<&Verdicts>,
    ) -> (Self, Vec<Problem>) {
        let retelling = Retelling { course: self, source_words, translation };
        let (settings, routes) = (retelling.settings(), self.routes.below_the_top(&self.copies));
        let around = Surroundings {
            settings: &settings,
            proofs,
            words: reader.words(),
            reader,
            earlier,
            routes: Some(&routes),
            scenarios: None,
            original: None,
        };
        let (scenarios, of_scenarios): (BTreeMap<_, _>, Vec<_>) = self
            .scenarios
            .par_iter()
            .map(|(id, file)| retelling.scenario(id, file, around))
            .unzip();
        let proved = crate::course::proved(&scenarios);
        let around = Surroundings { scenarios: Some(&proved), ..around };
        // Its terms are needed first, so it is read twice.
        let glossary = self.pages.iter().find(|page| page.route == GLOSSARY_ROUTE);
        let glossary = glossary.map(|page| retelling.page(page, &Glossary::default(), around).0);
        let glossary = Glossary::new(glossary.as_ref().map_or(&[], |page| &page.article.headings));
        let (pages, of_pages): (Vec<_>, Vec<_>) =
            self.pages.par_iter().map(|page| retelling.page(page, &glossary, around)).unzip();
        let pack = |pack: &PuzzlePack| {
            let title = translation.plain(&context_of(&book_route(&pack.name)), &pack.title);
            PuzzlePack { title, ..pack.clone() }
        };
        let course = Self {
            settings,
            pages,
            scenarios,
            packs: self.packs.iter().map(pack).collect(),
            copies: self
                .copies
                .iter()
                .map(|(route, path)| (format!("../{route}"), path.clone()))
                .collect(),
            routes,
            chapters: self.chapters.clone(),
            edition: Some(retelling.edition()),
        };
        // What is wrong in the author's own words has been said.
        let is_new = |problem: &Problem| {
            problem.file().extension().is_some_and(|end| end.eq_ignore_ascii_case("po"))
        };
        (course, of_scenarios.into_iter().chain(of_pages).flatten().filter(is_new).collect())
    }
}

impl Retelling<'_> {
    fn settings(&self) -> Settings {
        let (source, translation) = (&self.course.settings, self.translation);
        let language = &translation.language;
        Settings {
            title: translation.plain(SITE, &source.title),
            description: source.description.as_ref().map(|text| translation.plain(SITE, text)),
            base_url: source.base_url.as_ref().map(|url| format!("{url}{language}/")),
            language: language.clone(),
            ..source.clone()
        }
    }

    fn edition(&self) -> Edition {
        let (course, translation) = (self.course, self.translation);
        let boards = course.scenarios.values().filter_map(|file| file.board.as_ref());
        let tags = boards.flat_map(|board| board.scenario.tags());
        let of_pages = course.pages.iter().map(|page| {
            let boards =
                page.article.scenario_ids().map(|(id, _)| translation.gaps_at(&scenario_route(id)));
            (page.route.clone(), translation.gaps_at(&page.route) + boards.sum::<usize>())
        });
        let of_scenarios = course.scenarios.keys().map(|id| scenario_route(id));
        let of_scenarios = of_scenarios.map(|route| (route.clone(), translation.gaps_at(&route)));
        Edition {
            source_language: course.settings.language.clone(),
            notice: translation.rendering(SITE, NOTICE).map(|notice| notice.text.text().into()),
            tags: (tags.filter(|tag| !KNOWN_TAGS.contains(&tag.as_str())))
                .map(|tag| (tag.clone(), translation.plain(TAG, tag)))
                .collect(),
            untranslated: of_pages.chain(of_scenarios).collect(),
            source_labels: self.source_labels(),
        }
    }

    /// Without those that the translator chose to leave as they are, or that have no words.
    fn source_labels(&self) -> HashSet<String> {
        let Course { settings, pages, scenarios, packs, .. } = self.course;
        let renderings = self.translation.accepted.values().flat_map(HashMap::values);
        let chosen = HashSet::<&str>::from_iter(renderings.map(|own| own.text.text()));
        let mut labels = vec![Some(&*settings.title), settings.description.as_deref()];
        labels.extend(packs.iter().map(|pack| Some(&*pack.title)));
        for CoursePage { title, front_matter: FrontMatter { summary, part, .. }, .. } in pages {
            labels.extend([Some(&**title), summary.as_deref(), part.as_deref()]);
        }
        let boards = scenarios.values().filter_map(|file| file.board.as_ref());
        for ProvedBoard { scenario, .. } in
            boards.chain(pages.iter().flat_map(|page| self.course.boards_of(page)))
        {
            labels.extend([Some(scenario.title()), scenario.summary()]);
            let own_tags = scenario.tags().iter().filter(|tag| !KNOWN_TAGS.contains(&tag.as_str()));
            labels.extend(own_tags.map(|tag| Some(tag.as_str())));
        }
        let is_left = |label: &&str| has_words(label) && !chosen.contains(label);
        labels.into_iter().flatten().filter(is_left).map(str::to_owned).collect()
    }

    fn original<'a>(&'a self, route: &str, article: Option<&'a Article>) -> Original<'a> {
        Original {
            translation: self.translation,
            context: context_of(route),
            language: &self.course.settings.language,
            words: self.source_words,
            article,
            kept: Vec::new(),
        }
    }

    fn scenario(
        &self,
        id: &str,
        file: &ScenarioFile,
        around: Surroundings<'_>,
    ) -> ((String, ScenarioFile), Vec<Problem>) {
        let (source, folder, route) =
            (file.source.clone(), file.folder.clone(), scenario_route(id));
        let mut linker =
            Linker::new(&source, around.routes, LinkBase { folder: &folder, route: &route });
        let (original, yaml) =
            (self.original(&route, None), Extract::of(&source, 0..source.text.len()));
        let board = file
            .board
            .as_ref()
            .map(|board| original.board(&board.scenario, &yaml, around, &mut linker));
        let (anchor_links, problems) = linker.finish();
        let text =
            board.as_ref().map(|board| board.scenario.plain_text(around.words)).unwrap_or_default();
        ((id.into(), ScenarioFile { source, folder, board, text, anchor_links }), problems)
    }

    fn page(
        &self,
        page: &CoursePage,
        glossary: &Glossary,
        around: Surroundings<'_>,
    ) -> (CoursePage, Vec<Problem>) {
        let mut original = self.original(&page.route, Some(&page.article));
        let (mut front_matter, start) = FrontMatter::read(&page.source, &mut Vec::new());
        let source = self.spliced(&page.source, start, &mut original);
        let plain = |text: &str| self.translation.plain(&original.context, text);
        for text in [&mut front_matter.title, &mut front_matter.summary, &mut front_matter.part] {
            *text = text.as_deref().map(plain);
        }
        let (route, folder, kind) = (page.route.clone(), page.folder.clone(), page.kind);
        let mut linker =
            Linker::new(&source, around.routes, LinkBase { folder: &folder, route: &route });
        let glossary = if kind == PageKind::Lesson { glossary } else { &Glossary::default() };
        let around = Surroundings { original: Some(&original), ..around };
        let article = markdown::render(start, None, glossary, around, &mut linker);
        let (anchor_links, problems) = linker.finish();
        let heading = article.opening_heading.as_ref().map(|heading| heading.text.clone());
        let title = front_matter.title.clone().or(heading).unwrap_or_else(|| match kind {
            PageKind::Home => around.settings.title.clone(),
            _ => plain(&page.title),
        });
        let page =
            CoursePage { source, route, folder, kind, title, front_matter, article, anchor_links };
        (page, problems)
    }

    /// The page's text with its blocks translated. Each byte knows the file that it came from.
    fn spliced(&self, page: &Source, start: usize, original: &mut Original<'_>) -> Source {
        let (mut spliced, mut done) = (Source::new(&page.path, String::new()), 0);
        let page = Arc::new(page.clone());
        let mut copy_up_to = |end: usize, resume: usize, spliced: &mut Source| {
            spliced.append(&Extract::of(&page, std::mem::replace(&mut done, resume)..end), &page);
        };
        for block in blocks(&page, start).0 {
            let Block::Words(words) = block else { continue };
            let Range { start, end } = words.span;
            match self.translation.rendering(&original.context, &words.text) {
                Some(rendering) => {
                    copy_up_to(start, end, &mut spliced);
                    spliced.append(&rendering.text, &rendering.file);
                }
                None if !super::manuscript::needs_translating(
                    &words.text,
                    words.setting == Setting::Html,
                ) => {}
                None if words.setting == Setting::Html => {
                    // Its tags need not pair up, so nothing can be put around it.
                    let html = words.text.trim_start();
                    let tag = html.strip_prefix('<').unwrap_or_default();
                    let name =
                        tag.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
                    let Some(length @ 1..) = name else { continue };
                    let at = end - html.len() + 1 + length;
                    copy_up_to(at, at, &mut spliced);
                    spliced.text += &format!(" {}", untranslated_attributes(original.language));
                }
                None => {
                    copy_up_to(end, end, &mut spliced);
                    original.kept.push(spliced.text.len() - (end - start)..spliced.text.len());
                }
            }
        }
        copy_up_to(page.text.len(), 0, &mut spliced);
        spliced
    }
}
