//! The kinds of value that parameters take, each with how it is read and written.

use super::Call;
use super::parameter::Label;
use crate::base::handle::{ActionId, Names};
use crate::base::limits;
use crate::base::time::{MILLISECOND, Nanos};
use crate::base::vector::Vector;
use crate::text::{Document, Exact, Node, Problem, list, number, numbers, quote};

pub(crate) struct Form<T> {
    pub shape: Shape,
    /// Gives `None` only after reporting why.
    pub read: fn(&mut Call<'_, '_>, Node<'_>, Label) -> Option<T>,
    /// It is given the names of the actions.
    pub write: fn(&T, &Names) -> String,
}

/// What a parameter's value looks like, for the schema.
#[derive(Clone, Copy)]
pub enum Shape {
    /// `true` or `false`.
    Flag,
    /// Any number.
    Number,
    /// A number from 0 up.
    NotNegative,
    /// A number over 0.
    Positive,
    /// A whole number from this one up.
    Count(u32),
    /// A whole number from the first to the second.
    CountBetween(u32, u32),
    /// A time with its unit.
    Duration,
    /// A list of two numbers.
    Pair,
    /// One for all axes, or a list of up to three.
    PerAxis(&'static Shape),
    /// A list of at least this many.
    List(&'static Shape, usize),
    /// Text that matches this regular expression.
    Matching(&'static str),
    /// One of these words, each with its meaning or with "".
    Word(fn() -> Vec<(&'static str, &'static str)>),
    /// An action's name.
    Action,
    /// An action's name, or a list of at least this many.
    Actions(usize),
}

/// A value that is written as one of a few words.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// What an error calls it.
    const WHAT: &'static str;
    /// Each word, its value and its meaning.
    const WORDS: &'static [(&'static str, Self, &'static str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|&&(_, value, _)| value == self).map_or("", |&(word, ..)| word)
    }

    fn meanings() -> Vec<(&'static str, &'static str)> {
        Self::WORDS.iter().map(|&(word, _, meaning)| (word, meaning)).collect()
    }

    fn read(doc: &mut Document<'_>, node: Node<'_>) -> Option<Self> {
        let choices: Vec<_> = Self::WORDS.iter().map(|&(word, value, _)| (word, value)).collect();
        doc.choice(node, Self::WHAT, &choices)
    }
}

pub(crate) const fn choice<T: Choice>() -> Form<T> {
    Form {
        shape: Shape::Word(T::meanings),
        read: |call, node, _| T::read(call.doc, node),
        write: |value, _| quote(value.word()),
    }
}

pub(crate) const FLAG: Form<bool> =
    Form { shape: Shape::Flag, read: |call, node, _| call.doc.boolean(node), write: |value, _| value.to_string() };

pub(crate) const NUMBER: Form<f32> =
    Form { shape: Shape::Number, read: |call, node, _| call.doc.number(node), write: |&value, _| number(value) };

pub(crate) const POSITIVE: Form<f32> =
    Form { shape: Shape::Positive, read: |call, node, label| call.doc.positive(node, label), ..NUMBER };

pub(crate) const NOT_NEGATIVE: Form<f32> = Form {
    shape: Shape::NotNegative,
    read: |call, node, label| match call.doc.number(node)? {
        ..0.0 => call.doc.fail(node, Problem::new(format!("{label} must be at least 0"))),
        number => Some(number),
    },
    ..NUMBER
};

pub(crate) const COUNT: Form<u32> =
    Form { shape: Shape::Count(0), read: |call, node, _| call.doc.integer(node), write: |value, _| value.to_string() };

pub(crate) const COUNT_FROM_ONE: Form<u32> = Form {
    shape: Shape::Count(1),
    read: |call, node, label| match call.doc.integer(node)? {
        0 => call.doc.fail(node, Problem::new(format!("{label} must be at least 1"))),
        count => Some(count),
    },
    ..COUNT
};

pub(crate) const DURATION: Form<Nanos> = Form {
    shape: Shape::Duration,
    read: |call, node, _| call.doc.duration(node),
    write: |&time, _| quote(&Exact(time).to_string()),
};

/// A time that something repeats or waits on, which must not be next to nothing.
pub(crate) const PERIOD: Form<Nanos> = Form {
    read: |call, node, label| match call.doc.duration(node)? {
        ..MILLISECOND => call.doc.fail(node, Problem::new(format!("{label} must be at least 1ms"))),
        time => Some(time),
    },
    ..DURATION
};

pub(crate) const PAIR: Form<[f32; 2]> =
    Form { shape: Shape::Pair, read: |call, node, _| call.doc.pair(node), write: |pair, _| numbers(pair) };

pub(crate) const PER_AXIS: Form<Vector> = Form {
    shape: Shape::PerAxis(&Shape::Number),
    read: |call, node, label| read_per_axis(call, node, label, &NUMBER),
    write: |&Vector([x, y, z]), _| if x == y && y == z { number(x) } else { numbers(&[x, y, z]) },
};

pub(crate) const POSITIVE_PER_AXIS: Form<Vector> = Form {
    shape: Shape::PerAxis(&Shape::Positive),
    read: |call, node, label| read_per_axis(call, node, label, &POSITIVE),
    ..PER_AXIS
};

pub(crate) const ACTION: Form<ActionId> =
    Form { shape: Shape::Action, read: |call, node, _| call.action(node), write: |id, names| quote(names.name(id.0)) };

pub(crate) const ACTIONS: Form<Vec<ActionId>> = Form {
    shape: Shape::Actions(0),
    read: |call, node, _| {
        let errors = call.doc.report.error_count();
        let items = call.doc.one_or_more(node, limits::LIST_ITEMS);
        let actions = items.iter().filter_map(|item| call.action(item)).collect();
        (call.doc.report.error_count() == errors).then_some(actions)
    },
    write: |ids, names| list(ids.iter().map(|id| quote(names.name(id.0)))),
};

/// An axis that a short list leaves out gets 1.
fn read_per_axis(call: &mut Call<'_, '_>, node: Node<'_>, label: Label, each: &Form<f32>) -> Option<Vector> {
    let Some(items) = node.get_ref().as_array() else { return Some(Vector([(each.read)(call, node, label)?; 3])) };
    if !(1..=3).contains(&items.len()) {
        let help = "give one number for all axes, or `[x, y]` or `[x, y, z]`; decimals take a point";
        return call.doc.fail(node, Problem::new(format!("a value has three axes, not {}", items.len())).help(help));
    }
    let mut axes = [1.0; 3];
    for (axis, item) in axes.iter_mut().zip(items.iter()) {
        *axis = (each.read)(call, item, label)?;
    }
    Some(Vector(axes))
}
