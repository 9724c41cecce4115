//! The models: five cars of two cells, and a lorry and a bus of any greater length.

use super::sprayer::{Corner, Sprayer};
use crate::Colour;

const GLASS: Colour = Colour::hex(0x232a4a);
const SHEEN: Colour = Colour::hex(0x4a5f92);
const TYRE: Colour = Colour::hex(0x0e0c15);
const HEADLIGHT: Colour = Colour::hex(0xfffbe0);
const TAIL_LIGHT: Colour = Colour::hex(0xd92f3c);
const SHADOW: Colour = Colour([8, 4, 18, 70]);

impl Sprayer<'_> {
    pub(super) fn saloon(&mut self) {
        self.car_body(0.3, 0.22);
        self.cabin([0.46, 0.15], [-0.38, -0.64], self.paint);
    }

    pub(super) fn hatchback(&mut self) {
        self.car_body(0.36, 0.28);
        self.cabin([0.5, 0.2], [-0.52, -0.75], self.paint);
        self.plate([0.06, -0.2], 0.15, 0.05, SHEEN);
    }

    pub(super) fn estate(&mut self) {
        self.car_body(0.28, 0.17);
        self.cabin([0.48, 0.19], [-0.62, -0.8], self.paint);
        if self.has_trim() {
            self.strips([0.04, -0.54], [0.14, 0.175], 0.02, self.paint.darker(0.4));
        }
    }

    pub(super) fn pickup(&mut self) {
        self.car_body(0.24, 0.12);
        self.cabin([0.52, 0.26], [-0.08, -0.18], self.paint);
        self.plate([-0.24, -0.82], 0.29, 0.05, self.paint.darker(0.45));
        if self.has_trim() {
            for aside in [0.045, 0.165] {
                self.strips([-0.3, -0.76], [aside, aside + 0.035], 0.02, self.paint.darker(0.27));
            }
        }
    }

    /// The car to free has stripes and a wing, so that it is told by more than its colour.
    pub(super) fn racer(&mut self) {
        self.car_body(0.38, 0.24);
        self.stripes([self.nose - 0.01, 0.01 - self.nose]);
        self.cabin([0.4, 0.08], [-0.34, -0.6], self.paint);
        self.stripes([0.085, -0.345]);
        self.raised(&[(-0.72, 0.385, 0.05), (-0.85, 0.385, 0.05)], 0.02, self.paint.darker(0.25));
        self.stripes([-0.72, -0.85]);
    }

    pub(super) fn lorry(&mut self) {
        let (nose, cab) = (self.nose, self.nose - 0.72);
        self.wheels(&[nose - 0.36, 0.34 - nose, 0.68 - nose], 0.455);
        self.plate([cab + 0.1, cab - 0.2], 0.24, 0.0, TYRE);
        self.mirrors(nose - 0.3, 0.38);
        self.body(&[(nose, 0.375, 0.2), (cab, 0.385, 0.07)]);
        self.headlights(0.2);
        self.windscreen(nose - 0.15, nose - 0.38, 0.325);
        self.plate([nose - 0.45, cab + 0.07], 0.25, 0.06, self.paint.lighter(0.25));
        self.body(&[(cab - 0.06, 0.405, 0.06), (-nose, 0.405, 0.06)]);
        let (front, back) = (cab - 0.14, 0.1 - nose);
        self.plate([front, back], 0.325, 0.04, self.paint.lighter(0.6));
        if self.has_trim() {
            let ribs = ((front - back) / 0.24).round();
            for rib in 1..ribs as u16 {
                let at = back + (front - back) * f32::from(rib) / ribs;
                self.plate([at + 0.014, at - 0.014], 0.26, 0.014, self.paint.lighter(0.15));
            }
        }
        self.tail_lights(0.35);
    }

    pub(super) fn bus(&mut self) {
        self.coach();
        let hatches = (2.0 * self.nose - 0.8).floor();
        for hatch in 0..hatches as u16 {
            let at = f32::from(hatch) - (hatches - 1.0) / 2.0 - 0.13;
            let side = [(at + 0.2, 0.14, 0.05), (at - 0.2, 0.14, 0.05)];
            self.raised(&side, 0.02, self.paint.lighter(0.6));
        }
    }

    pub(super) fn striped_bus(&mut self) {
        self.coach();
        self.stripes([self.nose - 0.44, 0.2 - self.nose]);
    }

    /// The light that the headlights throw on the road.
    pub(super) fn beams(&mut self) {
        let from = self.nose - 0.08;
        for reach in [0.3, 0.48, 0.66] {
            let (to, spread) = (from + reach, 0.27 * reach);
            let far = [(to, 0.27 + spread, 0.15), (to, 0.2 - spread, 0.15)];
            let outline = [(from, 0.17, 0.0), (from, 0.29, 0.0), far[0], far[1]];
            self.pair(&outline, Colour::hex(0xffe98a).faded(0.2));
        }
    }

    fn coach(&mut self) {
        let nose = self.nose;
        self.wheels(&[nose - 0.55, 0.6 - nose], 0.45);
        self.mirrors(nose - 0.22, 0.39);
        self.body(&[(nose, 0.395, 0.2), (-nose, 0.395, 0.15)]);
        self.headlights(0.2);
        self.windscreen(nose - 0.13, nose - 0.37, 0.335);
        self.plate([0.17 - nose, 0.09 - nose], 0.26, 0.04, GLASS);
        let (front, back) = (nose - 0.44, 0.22 - nose);
        let windows = if self.has_trim() { ((front - back) / 0.36).round() } else { 1.0 };
        let pitch = (front - back) / windows;
        for window in 0..windows as u16 {
            let from = back + pitch * f32::from(window);
            self.strips([from + pitch - 0.02, from + 0.02], [0.265, 0.35], 0.025, GLASS);
        }
        self.plate([front, back], 0.235, 0.05, self.paint.lighter(0.18));
        self.tail_lights(0.31);
    }

    /// The two lengths say how round its nose and its tail are.
    fn car_body(&mut self, front: f32, back: f32) {
        let nose = self.nose;
        self.wheels(&[0.53, -0.52], 0.43);
        self.mirrors(0.27, 0.37);
        self.body(&[
            (nose + 0.01, 0.0, 0.2),
            (nose - 0.02, 0.35, front),
            (0.3, 0.38, 0.3),
            (-0.4, 0.38, 0.3),
            (-nose, 0.36, back),
        ]);
        self.headlights(0.17);
        self.tail_lights(0.27);
    }

    fn body(&mut self, side: &[Corner]) {
        self.dropped(side, 0.09, SHADOW);
        self.raised(side, 0.04, self.paint);
    }

    /// Glass all round, under a roof on pillars. Each pair says where the glass begins and ends.
    fn cabin(&mut self, [bonnet, front]: [f32; 2], [back, boot]: [f32; 2], paint: Colour) {
        let (screen, rear) = ((bonnet - 0.08, 0.315, 0.09), (boot + 0.03, 0.3, 0.09));
        self.panel(&[(bonnet + 0.03, 0.0, 0.3), screen, rear, (boot - 0.01, 0.0, 0.3)], GLASS);
        if self.has_trim() {
            let foot = (bonnet - 0.12, 0.24, 0.04);
            self.panel(&[(bonnet - 0.03, 0.0, 0.3), foot, (front + 0.04, 0.19, 0.04)], SHEEN);
            for (top, foot) in [(front - 0.04, bonnet - 0.1), (back + 0.03, boot + 0.06)] {
                let (top, foot) = ([top + 0.03, top - 0.03], [foot + 0.025, foot - 0.025]);
                let upper = [(top[0], 0.21, 0.0), (top[1], 0.21, 0.0)];
                self.pair(&[upper[0], upper[1], (foot[1], 0.32, 0.0), (foot[0], 0.32, 0.0)], paint);
            }
            if front - back > 0.5 {
                let middle = (front + back) / 2.0;
                self.strips([middle + 0.02, middle - 0.02], [0.2, 0.32], 0.0, paint);
            }
        }
        let roof = [(front + 0.02, 0.0, 0.2), (front - 0.015, 0.24, 0.06), (back, 0.24, 0.06)];
        self.panel(&roof, paint.lighter(0.14));
    }

    fn windscreen(&mut self, front: f32, back: f32, aside: f32) {
        let side = |inset: f32| {
            let corner = (front - 0.03 - inset, aside - inset, 0.07);
            [(front + 0.01 - inset, 0.0, 0.3), corner, (back + inset, aside - 0.02 - inset, 0.03)]
        };
        self.panel(&side(0.0), GLASS);
        if self.has_trim() {
            self.panel(&side(0.045), SHEEN);
        }
    }

    fn wheels(&mut self, axles: &[f32], aside: f32) {
        for axle in axles {
            self.strips([axle + 0.15, axle - 0.15], [0.3, aside], 0.05, TYRE);
        }
    }

    fn mirrors(&mut self, at: f32, aside: f32) {
        if self.has_trim() {
            let tip = [(at - 0.01, aside + 0.1, 0.04), (at - 0.07, aside + 0.1, 0.02)];
            let root = [(at - 0.05, aside - 0.02, 0.0), (at + 0.06, aside - 0.02, 0.0)];
            self.pair(&[tip, root].concat(), self.paint.darker(0.08));
        }
    }

    fn headlights(&mut self, aside: f32) {
        let nose = self.nose;
        let inner = [(nose - 0.11, aside - 0.015, 0.03), (nose - 0.025, aside - 0.04, 0.03)];
        let outer = [(nose - 0.06, aside + 0.09, 0.06), (nose - 0.17, aside + 0.135, 0.03)];
        self.pair(&[inner, outer].concat(), HEADLIGHT);
    }

    fn tail_lights(&mut self, aside: f32) {
        let tail = -self.nose;
        self.strips([tail + 0.07, tail + 0.012], [aside - 0.14, aside], 0.03, TAIL_LIGHT);
    }

    fn stripes(&mut self, along: [f32; 2]) {
        // In a thumbnail, two would wash the paint out.
        match self.has_trim() {
            true => self.strips(along, [0.025, 0.115], 0.0, Colour::WHITE),
            false => self.plate(along, 0.04, 0.0, Colour::WHITE),
        }
    }
}
