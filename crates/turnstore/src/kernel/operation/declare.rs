//! The macro that declares an operation.

/// Declares an operation: its struct of arguments, its method on each handle, a setter for each option, and what the
/// catalog says of it.
///
/// ```text
/// operation! {
///     /// What it does.
///     KIND Handle | Handle => method(/** A required argument. */ name: Type) -> Output;
///     Struct { /** An option. */ name: Type }
/// }
/// ```
///
/// | Kind | Takes `expect` and `key` | Is implemented by |
/// |---|---|---|
/// | `read`, `write` | no | `async fn run(self, scope: Scope)` |
/// | `guarded` | yes | `async fn run(self, scope: Scope)` |
/// | `change` | yes | the `Change` trait |
macro_rules! operation {
    ($(#[doc = $doc:literal])* $kind:ident $($handle:ident)|+ => $method:ident $required:tt -> $output:ty;
     $name:ident { $($options:tt)* }) => {
        operation!(@$kind [[$($doc)*] [$($handle)+] $method $required $output, $name] $name { $($options)* });
    };

    (@read $head:tt $name:ident $options:tt) => { operation!(@define Read, $name::run, $head $options); };
    (@write $head:tt $name:ident $options:tt) => { operation!(@define Write, $name::run, $head $options); };
    (@guarded $head:tt $name:ident $options:tt) => { operation!(@guard $name::run, $head $name $options); };
    (@change $head:tt $name:ident $options:tt) => {
        operation!(@guard $crate::kernel::operation::run_change, $head $name $options);
    };

    (@guard $run:expr, $head:tt $name:ident { $($options:tt)* }) => {
        operation!(@define Write, $run, $head {
            $($options)*
            /// The revision that this write builds on. If it is another by now, the write is a `conflict`.
            expect: u64,
            /// An idempotency key. A repeat of this write with it changes nothing, and gets the first result.
            key: String,
        });

        impl $crate::kernel::operation::Guarded for $name {
            fn expect_and_key(&self) -> (Option<u64>, Option<&str>) {
                (self.expect, self.key.as_deref())
            }
        }
    };

    (@define $effect:ident, $run:expr,
     [[$($doc:literal)*] [$($handle:ident)+] $method:ident
      ($($(#[$required_meta:meta])* $required:ident: $required_type:ty),* $(,)?) $output:ty, $name:ident]
     { $($(#[doc = $option_doc:literal])* $option:ident: $option_type:ty,)* }) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$required_meta])* pub(crate) $required: $required_type,)*
            $(
                $(#[doc = $option_doc])*
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub(crate) $option: Option<$option_type>,
            )*
        }

        impl $name {
            pub(crate) fn new($($required: $required_type),*) -> Self {
                Self { $($required,)* $($option: None,)* }
            }
        }

        impl $crate::Call<$name> {$(
            $(#[doc = $option_doc])*
            pub fn $option(mut self, value: impl $crate::Argument<Option<$option_type>>) -> Self {
                self.operation.$option = value.into_argument();
                self
            }
        )*}

        impl $crate::Operation for $name {
            type Output = $output;

            const NAME: &str = stringify!($method);
            const EFFECT: $crate::kernel::operation::Effect = $crate::kernel::operation::Effect::$effect;
            const RECEIVERS: &[$crate::kernel::operation::Receiver] = &[$($crate::kernel::operation::Receiver::$handle),+];
            const DOC: &str = concat!($($doc, "\n"),*);

            fn start(call: $crate::Call<Self>) -> $crate::Pending<$output> {
                Box::pin($run(call.operation, call.scope))
            }
        }

        operation!(@methods [$($handle)+] {
            $(#[doc = $doc])*
            pub fn $method(&self, $($required: impl $crate::Argument<$required_type>),*) -> $crate::Call<$name> {
                $crate::Call { scope: self.scope().clone(), operation: $name::new($($required.into_argument()),*) }
            }
        });
    };

    (@methods [$($handle:ident)+] $method:tt) => { $(impl $crate::$handle $method)+ };
}
pub(crate) use operation;
