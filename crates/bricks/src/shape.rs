//! The one shape that everything outside the grid has.

use glam::Vec2;

/// A box that may be turned, grown by `rounding` on every side. With no size of its own it is a
/// circle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// Its middle.
    pub centre: Vec2,
    /// The direction of its width, as a vector of length 1.
    pub axis: Vec2,
    /// Half its width and height, before the rounding.
    pub half: Vec2,
    /// The radius of its corners.
    pub rounding: f32,
}

impl Shape {
    pub(crate) fn circle(centre: Vec2, radius: f32) -> Self {
        Self { rounding: radius, ..Self::upright(centre, Vec2::ZERO) }
    }

    pub(crate) fn upright(centre: Vec2, size: Vec2) -> Self {
        Self { centre, axis: Vec2::X, half: size / 2.0, rounding: 0.0 }
    }

    /// Its whole width and height.
    pub fn size(&self) -> Vec2 {
        2.0 * (self.half + self.rounding)
    }

    /// How far `point` is outside. Within the box itself that is no less than minus the rounding.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.offset_of(point).length() - self.rounding
    }

    /// From the nearest point of the box to `point`.
    pub(crate) fn offset_of(&self, point: Vec2) -> Vec2 {
        let from_centre = point - self.centre;
        let local = Vec2::new(from_centre.dot(self.axis), self.axis.perp_dot(from_centre));
        self.axis.rotate(local - local.clamp(-self.half, self.half))
    }

    /// Whether any of it may be within `reach` of `point`. This is quicker than the distance.
    pub(crate) fn may_be_near(&self, point: Vec2, reach: f32) -> bool {
        let bound = self.half.element_sum() + self.rounding + reach;
        (point - self.centre).abs().max_element() <= bound
    }
}
