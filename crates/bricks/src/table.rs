//! One table for each family of things, so that adding one is adding a row.

/// Declares an enum together with a row of facts for each variant.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident: $spec:ty { $($variant:ident => $row:expr,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's row describes it")]
        pub enum $name {
            $($variant,)+
        }

        impl $name {
            /// Every one, in the table's order.
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// Its row of the table.
            #[inline]
            pub fn spec(self) -> &'static $spec {
                static ROWS: &[$spec] = &[$($row,)+];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use table;
