//! The larger games have many enums whose variants are the rows of a table.

/// Declares an enum together with a method that looks up each variant's row, so that the variants
/// are listed once. `ALL` has them in the order of the rows, and saves spell them in kebab case.
macro_rules! table {
    (
        $(#[$enum_doc:meta])*
        pub enum $name:ident;

        $(#[$method_doc:meta])*
        $visibility:vis fn $method:ident(self) -> $row:ty {
            $($variant:ident => $value:expr,)+
        }
    ) => {
        $(#[$enum_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            #[allow(dead_code, reason = "not every table is gone through")]
            pub const ALL: [Self; [$($name::$variant),+].len()] = [$(Self::$variant),+];

            $(#[$method_doc])*
            $visibility fn $method(self) -> $row {
                match self {
                    $(Self::$variant => $value),+
                }
            }
        }
    };
}

/// Makes a type display as something that it gives, such as its name.
macro_rules! display_as {
    ($name:ty, |$it:ident| $shown:expr) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $it = self;
                std::fmt::Display::fmt(&$shown, f)
            }
        }
    };
}

/// Makes an enum display as a save spells it.
macro_rules! display_as_saved {
    ($name:ty) => {
        display_as!($name, |it| std::fmt::from_fn(|f| serde::Serialize::serialize(it, f)));
    };
}
