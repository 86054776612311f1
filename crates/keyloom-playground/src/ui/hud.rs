//! One player's instruments: the course's clock, a pointer to the next gate, and the pawn's state.

use std::time::Duration;

use egui::{Align2, Color32, Id, LayerId, Rect, RichText, Ui, vec2};
use glam::Vec3;
use keyloom_character::Character;
use keyloom_drone::{DroneSettings, Gravity, Style};

use super::{labels, theme};
use crate::art::PLAYER_COLORS;
use crate::game::{Game, Player};
use crate::pawn::Pawn;
use crate::render::Camera;

const HEALTH: Color32 = Color32::from_rgb(0xe8, 0x50, 0x50);
const STAMINA: Color32 = Color32::from_rgb(0x48, 0xc0, 0x78);

pub fn show(context: &egui::Context, game: &Game, player: &Player, camera: &Camera, view: Rect) {
    let card = |name: &str, pivot: Align2, body: &dyn Fn(&mut Ui)| {
        let area = egui::Area::new(Id::unique((name, player.id))).pivot(pivot).interactable(false);
        area.fixed_pos(pivot.pos_in_rect(&view.shrink(12.0))).show(context, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            theme::card().show(ui, body);
        });
    };
    card("pawn", Align2::LEFT_TOP, &|ui| pawn(ui, game, player));
    if let Some(gate) = game.stage.level.gates.get(player.run.next)
        && (player.pawn == Pawn::Drone || player.run.clock.is_some())
    {
        card("course", Align2::RIGHT_TOP, &|ui| course(ui, player, game.stage.level.gates.len()));
        pointer(context, camera, view, gate.center + Vec3::Y * (gate.radius + 0.6));
    }
    if game.is_paused() {
        card("paused", Align2::CENTER_CENTER, &|ui| {
            _ = ui.label(RichText::new("Paused").size(32.0).color(theme::TEXT))
        });
    }
    if game.players.len() > 1 {
        context.layer_painter(LayerId::background()).rect_stroke(
            view,
            0.0,
            (2.0, theme::PANEL),
            egui::StrokeKind::Inside,
        );
    }
}

fn pawn(ui: &mut Ui, game: &Game, player: &Player) {
    let [_, red, green, blue] = PLAYER_COLORS[player.id.index()].to_be_bytes();
    let tilts = player.pawn == Pawn::Drone && player.drone.settings().style == Style::Tilt;
    let name = if tilts { "Tilt drone".to_owned() } else { labels::words(player.pawn.name()) };
    let title = if game.players.len() > 1 { format!("Player {}: {name}", player.id.index() + 1) } else { name };
    ui.label(
        RichText::new(title).size(18.0).color(Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::WHITE, 0.3)),
    );
    let speed = Vec3::from(player.velocity()).length();
    ui.label(
        RichText::new(format!("{speed:4.1} m/s  {:4.1} m up", player.position().y)).monospace().color(theme::TEXT),
    );
    match player.pawn {
        Pawn::Drone => _ = ui.label(height_keeping(player.drone.settings())),
        Pawn::Character => character(ui, &player.walker.character),
    }
}

fn height_keeping(settings: &DroneSettings) -> &'static str {
    match settings.gravity {
        Gravity::WhenIdle if settings.sink_speed > 0.0 => "Sinks when left alone",
        Gravity::Always if settings.sink_speed > 0.0 => "Always sinks",
        _ if settings.style == Style::Tilt => "Keeps its height",
        _ => "Hovers when left alone",
    }
}

fn character(ui: &mut Ui, character: &Character) {
    let combat = character.combat();
    let limits = character.settings().combat;
    ui.label(RichText::new(format!("{}, {}", character.mode(), combat.state())).monospace().color(theme::ACCENT));
    let bars = [
        ("Health", combat.health(), limits.max_health, HEALTH),
        ("Stamina", combat.stamina(), limits.max_stamina, STAMINA),
    ];
    for (name, value, most, color) in bars {
        let bar = egui::ProgressBar::new(value / most).desired_width(180.0).desired_height(16.0).corner_radius(3.0);
        ui.add(
            bar.fill(color.gamma_multiply(0.85)).text(RichText::new(format!("{name} {value:.0}")).color(theme::TEXT)),
        );
    }
}

fn course(ui: &mut Ui, player: &Player, gates: usize) {
    let run = &player.run;
    let seconds = |time: Duration| format!("{:.2} s", time.as_secs_f32());
    let time = run.clock.or(run.last).unwrap_or_default();
    ui.label(RichText::new(format!("{:>7}", seconds(time))).monospace().size(26.0).color(theme::ACCENT));
    let progress = match run.clock {
        Some(_) => format!("Gate {} of {gates}", run.next + 1),
        None => "The gold gate starts the clock".to_owned(),
    };
    ui.label(RichText::new(progress).color(theme::TEXT));
    if let Some(best) = run.best {
        ui.label(format!("Best {}", seconds(best)));
    }
}

/// An arrowhead over `target`, or at the edge of the view, pointing the way to turn.
fn pointer(context: &egui::Context, camera: &Camera, view: Rect, target: Vec3) {
    let clip = camera.clip_from_world(view.aspect_ratio()) * target.extend(1.0);
    let offset = vec2(clip.x, -clip.y) / clip.w.abs().max(1e-3) * view.size() / 2.0;
    let excess = (offset.abs() / (view.size() * 0.42)).max_elem();
    let (tip, toward) = if clip.w > 0.0 && excess <= 1.0 {
        (view.center() + offset, egui::Vec2::DOWN)
    } else {
        (view.center() + offset / excess.max(1e-3), offset.normalized())
    };
    let corners = vec![tip, tip - toward * 16.0 + toward.rot90() * 9.0, tip - toward * 16.0 - toward.rot90() * 9.0];
    context.layer_painter(LayerId::background()).add(egui::Shape::convex_polygon(
        corners,
        theme::ACCENT,
        (1.5, theme::PANEL),
    ));
}
