//! The fingers that are down, and what each kind of area makes of them.

use super::{FingerId, TouchArea, TouchKind};
use crate::base::limits;
use crate::base::vector::Vector;

/// Areas, by their places in the definition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AreaSet(u64);

const _: () = assert!(limits::TOUCH_AREAS <= u64::BITS as usize);

impl AreaSet {
    pub fn contains(self, area: usize) -> bool {
        self.0 >> area & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..(u64::BITS - self.0.leading_zeros()) as usize).filter(move |&area| self.contains(area))
    }
}

impl FromIterator<usize> for AreaSet {
    fn from_iter<Areas: IntoIterator<Item = usize>>(areas: Areas) -> Self {
        Self(areas.into_iter().fold(0, |bits, area| bits | 1 << area))
    }
}

/// Its positions are in window pixels from the top left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finger {
    pub id: FingerId,
    pub at: [f32; 2],
    /// Where it landed, if that was on a stick.
    pub origin: Option<[f32; 2]>,
    pub areas: AreaSet,
    /// Which of the finger controls it holds down. No other finger has this number.
    pub number: u8,
}

/// The earliest first.
#[derive(Clone, Copy)]
pub(crate) struct Fingers([Option<Finger>; limits::FINGERS]);

/// With up positive.
fn offset(from: [f32; 2], to: [f32; 2]) -> Vector {
    Vector::xy([to[0] - from[0], from[1] - to[1]])
}

impl Fingers {
    pub const NONE: Self = Self([None; limits::FINGERS]);

    pub fn iter(&self) -> impl Iterator<Item = &Finger> + Clone {
        self.0.iter().map_while(Option::as_ref)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Finger> {
        self.0.iter_mut().flatten()
    }

    pub fn get(&self, id: FingerId) -> Option<Finger> {
        self.iter().find(|finger| finger.id == id).copied()
    }

    pub fn on(&self, area: usize) -> impl Iterator<Item = &Finger> + Clone {
        self.iter().filter(move |finger| finger.areas.contains(area))
    }

    /// `None` if there is no room for it.
    pub fn land(&mut self, id: FingerId, at: [f32; 2], areas: AreaSet, is_on_stick: bool) -> Option<Finger> {
        debug_assert!(self.get(id).is_none());
        let number = (0..limits::FINGERS as u8).find(|&number| self.iter().all(|finger| finger.number != number))?;
        let free = self.0.iter_mut().find(|place| place.is_none())?;
        Some(*free.insert(Finger { id, at, origin: is_on_stick.then_some(at), areas, number }))
    }

    pub fn shift(&mut self, id: FingerId, to: [f32; 2]) {
        if let Some(finger) = self.iter_mut().find(|finger| finger.id == id) {
            finger.at = to;
        }
    }

    pub fn lift(&mut self, id: FingerId) {
        let Some(place) = self.iter().position(|finger| finger.id == id) else { return };
        self.0[place] = None;
        self.0[place..].rotate_left(1);
    }

    /// `None` for an area that is a displacement.
    pub fn value(&self, index: usize, area: &TouchArea) -> Option<Vector> {
        let first = self.on(index).next();
        match area.kind() {
            TouchKind::Button => Some(Vector::x(first.is_some().into())),
            TouchKind::Stick => {
                let pushed = first.and_then(|finger| Some(offset(finger.origin?, finger.at))).unwrap_or_default();
                let full = pushed.length().max(area.radius());
                Some(pushed.map(|axis| axis / full))
            }
            TouchKind::Drag | TouchKind::Pinch => None,
        }
    }

    /// How far an area goes if this finger moves there. `None` if that is nothing to the area.
    pub fn displacement(&self, index: usize, kind: TouchKind, id: FingerId, to: [f32; 2]) -> Option<Vector> {
        let mut own = self.on(index);
        let from = own.clone().find(|finger| finger.id == id)?.at;
        match kind {
            TouchKind::Button | TouchKind::Stick => None,
            TouchKind::Drag => {
                let count = own.count() as f32;
                Some(offset(from, to).map(|axis| axis / count))
            }
            TouchKind::Pinch => {
                let pair = [own.next()?, own.next()?];
                let other = pair[1 - pair.iter().position(|finger| finger.id == id)?].at;
                let distance = |at| offset(other, at).length().max(1.0);
                Some(Vector::x((distance(to) / distance(from)).log2()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fingers 0, 1 and so on, all on area 0.
    fn landed(xs: &[f32]) -> Fingers {
        let mut fingers = Fingers::NONE;
        for (&x, id) in xs.iter().zip(0..) {
            fingers.land(FingerId(id), [x, 0.0], AreaSet::from_iter([0]), true);
        }
        fingers
    }

    #[test]
    fn a_new_finger_comes_last_and_takes_the_lowest_free_number() {
        let mut fingers = landed(&[0.0; 3]);
        fingers.lift(FingerId(0));
        fingers.land(FingerId(9), [0.0; 2], AreaSet::default(), false);
        assert_eq!(Vec::from_iter(fingers.iter().map(|finger| (finger.id.0, finger.number))), [(1, 1), (2, 2), (9, 0)]);
    }

    #[test]
    fn one_too_many_is_left_out() {
        let fingers = landed(&[0.0; limits::FINGERS + 1]);
        assert_eq!(fingers.iter().count(), limits::FINGERS);
        assert!(fingers.get(FingerId(limits::FINGERS as u64)).is_none());
    }

    #[test]
    fn a_pinch_is_between_the_first_two_and_at_least_a_pixel_wide() {
        let fingers = landed(&[0.0, 8.0, 100.0]);
        let pinch = |id, x| fingers.displacement(0, TouchKind::Pinch, FingerId(id), [x, 0.0]).map(|by| by.0[0]);
        assert_eq!([pinch(0, -8.0), pinch(1, 0.0), pinch(2, 0.0)], [Some(1.0), Some(-3.0), None]);
    }

    #[test]
    fn a_set_holds_the_last_area_too() {
        assert_eq!(Vec::from_iter(AreaSet::from_iter([63, 0, 5]).iter()), [0, 5, 63]);
    }
}
