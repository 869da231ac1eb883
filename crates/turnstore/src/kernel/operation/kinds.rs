//! What the catalog says of an operation.

use turnstore_context::named_enum;

named_enum! {
    /// The kind of handle that an operation is called on. A turn also has the operations of a conversation.
    pub enum Receiver as "receiver" {
        /// A namespace.
        Store = "store",
        /// One person, across their conversations.
        Contact = "contact",
        /// A conversation.
        Conversation = "conversation",
        /// A held turn.
        Turn = "turn",
        /// A held delivery.
        Delivery = "delivery",
        /// A reply that is being written.
        Reply = "reply",
    }
}

named_enum! {
    /// What an operation does to the store.
    pub enum Effect as "effect" {
        /// Nothing that a caller can see.
        Read = "read",
        /// It may change it.
        Write = "write",
    }
}
