//! Ties enums to the catalogue: a variant's name is its key, and its fields are its placeholders.

/// Words an enum that is declared elsewhere.
macro_rules! worded {
    ($kind:ident { $($variant:ident $({ $($fact:ident),* })?,)* }) => {
        impl $crate::i18n::catalogue::Words for $kind {
            fn words(&self, catalogue: &$crate::i18n::catalogue::Catalogue) -> String {
                match self {
                    $(Self::$variant $({ $($fact),* })? => catalogue.sentence(
                        stringify!($variant),
                        &[$($((stringify!($fact), $fact)),*)?],
                    ),)*
                }
            }
        }

        /// Writes the English.
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                use $crate::i18n::catalogue::{Words, english};
                f.write_str(&self.words(english()))
            }
        }

        #[allow(dead_code, reason = "the build needs some, and the tests all")]
        impl $kind {
            /// Each key, and the names of its facts.
            pub(in $crate::i18n) const ENTRIES: &[(&str, &[&str])] =
                &[$((stringify!($variant), &[$($(stringify!($fact)),*)?])),*];
        }
    };
}

/// Declares an enum and words it.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $kind:ident { $($variant:ident $({ $($fact:ident: $type:ty),* })?,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        #[allow(missing_docs, reason = "the catalogue has each one's sentence")]
        $visibility enum $kind {
            $($variant $({ $($fact: $type),* })?,)*
        }

        /// Two messages are equal if they read alike.
        impl PartialEq for $kind {
            fn eq(&self, other: &Self) -> bool {
                ToString::to_string(self) == ToString::to_string(other)
            }
        }

        impl Eq for $kind {}

        $crate::i18n::worded::worded!($kind { $($variant $({ $($fact),* })?,)* });
    };
}

/// Lets an entry select among its sentences by the name of a variant.
macro_rules! selectors {
    ($($kind:ident { $($variant:ident),* })*) => {$(
        impl $crate::i18n::catalogue::Words for $kind {
            fn words(&self, _: &$crate::i18n::catalogue::Catalogue) -> String {
                match self {
                    $(Self::$variant => stringify!($variant).into(),)*
                }
            }
        }
    )*};
}

pub(super) use {messages, selectors, worded};
