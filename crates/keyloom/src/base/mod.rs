//! Numbers, time, handles and collections. Nothing here knows of devices or files.

pub(crate) mod bit_set;
pub(crate) mod clone;
pub(crate) mod direction;
pub(crate) mod event;
pub(crate) mod graph;
pub(crate) mod handle;
pub(crate) mod index;
pub(crate) mod limits;
pub(crate) mod lists;
pub(crate) mod pool;
pub(crate) mod prototype;
pub(crate) mod serial;
pub(crate) mod threshold;
pub(crate) mod time;
pub(crate) mod value;
pub(crate) mod vector;
