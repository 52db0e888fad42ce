/// Text that is none of a page's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownAction;

/// Declares a page's actions, each with the name that a control carries in `data-action`. One
/// that holds a value is written `name:value`, and the value may be another such enum.
#[macro_export]
macro_rules! actions {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $actions:ident {
            $($(#[$note:meta])* $variant:ident $(($value:ty))? = $name:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $actions {
            $($(#[$note])* $variant $(($value))?,)*
        }

        impl std::fmt::Display for $actions {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {$(
                    Self::$variant { $(0: $crate::actions!(@ value $value),)? .. } => {
                        f.write_str($name)?;
                        $(write!(f, ":{}", $crate::actions!(@ value $value))?;)?
                    }
                )*}
                Ok(())
            }
        }

        impl std::str::FromStr for $actions {
            type Err = $crate::UnknownAction;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.split_once(':').map_or((text, None), |(name, rest)| (name, Some(rest))) {
                    $(($name, $crate::actions!(@ given rest $($value)?)) => Ok(Self::$variant $((
                        rest.parse::<$value>().map_err(|_| $crate::UnknownAction)?
                    ))?),)*
                    _ => Err($crate::UnknownAction),
                }
            }
        }
    };
    (@ given $rest:ident) => { None };
    (@ given $rest:ident $value:ty) => { Some($rest) };
    (@ $binding:ident $value:ty) => { $binding };
}

#[cfg(test)]
mod tests {
    actions! {
        enum Field { Say(String) = "say", }
    }
    actions! {
        enum Action { Next = "next", Level(u8) = "level", Type(Field) = "type", }
    }

    #[test]
    fn an_action_is_read_back_as_it_was_written() {
        let typed = Action::Type(Field::Say("a: b".into()));
        for (action, text) in
            [(Action::Next, "next"), (Action::Level(3), "level:3"), (typed, "type:say:a: b")]
        {
            assert_eq!((action.to_string(), text.parse()), (text.into(), Ok(action)));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "nxt", "next:1", "level", "level:x", "type:ask:a"] {
            assert_eq!(text.parse::<Action>(), Err(crate::UnknownAction), "{text}");
        }
    }
}
