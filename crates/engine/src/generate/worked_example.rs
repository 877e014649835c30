//! Keeps the worked example of `docs/engine-design.md` true: each table there is what the engine gives.

use tilery_crossword::{Level, Position, SeatView, Square};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Letter, TileSet};

use super::{BoundedSpan, MoveGenerator, TopMoves};
use crate::equity::EquityTable;
use crate::position::{ALL_LINES, CompactRack, SIDE, bits};
use crate::searcher::Searcher;
use crate::tables::EIGHTHS;
use crate::{Engine, Limits};

const PAGE: &str = include_str!("../../../../docs/engine-design.md");
const CGP: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 EIQRSUW/ 0/10 0";

fn example() -> (Engine, SeatView) {
    assert_page_has(&[CGP]);
    let engine = Engine::new(&Lexicon::english(), &TileSet::english());
    (engine, Position::from_cgp(CGP, None).unwrap().view())
}

#[track_caller]
fn assert_page_has(texts: &[&str]) {
    let missing: Vec<_> = texts.iter().copied().filter(|text| !PAGE.contains(text)).collect();
    assert!(missing.is_empty(), "docs/engine-design.md should have:\n{}", missing.join("\n"));
}

fn points(eighths: i32) -> f32 {
    eighths as f32 / EIGHTHS as f32
}

fn square(line: usize, at: usize) -> Square {
    if line < SIDE { Square::new(line, at) } else { Square::new(at, line - SIDE) }.unwrap()
}

#[test]
fn the_cross_checks() {
    let (engine, view) = example();
    let (state, _) = Searcher::new(&engine.data).read_view(&view);
    let mut table = String::new();
    for (number, line) in state.board.lines.iter().enumerate() {
        for at in bits(line.crossed) {
            let letters: Vec<_> = bits(line.cross_sets[at]).filter_map(Letter::new).collect();
            let letters = view.tiles.alphabet().word(&letters);
            let letters = if letters.is_empty() { "None" } else { &letters };
            let direction = if number < SIDE { "Across" } else { "Down" };
            table += &format!("| {} | {direction} | {letters} |\n", square(number, at));
        }
    }
    assert_page_has(&[&table]);
}

#[test]
fn the_spans() {
    let (engine, view) = example();
    let (state, rack) = Searcher::new(&engine.data).read_view(&view);
    let mut generator = MoveGenerator::new(&engine.data);
    generator.set_rack(rack, &EquityTable::new(&engine.data, &state, rack).play);
    let mut top = TopMoves::new(1);
    generator.generate(&state.board, ALL_LINES, rack.all(), state.rules.bingo_bonus, &mut top);
    let best = top.sorted()[0];
    let spans: Vec<BoundedSpan> = generator.spans[1..].iter().map(|&(span, _)| span).collect();
    let rivals = spans.iter().filter(|span| span.bound >= best.equity).count();
    let plays = engine.all_moves(&view).iter().filter(|it| it.mv.play().is_some()).count();
    let listed = format!("lists {} spans, which hold {plays} legal plays", spans.len());
    let pruned = format!("Only {rivals} spans have a bound of {:.1}", points(best.equity));

    let in_full = |found: &BoundedSpan| {
        (generator.lines[usize::from(found.line)].span(*found, 0), found.bound)
    };
    let mut spans = spans.iter().map(in_full);
    let (span, bound) =
        spans.find(|(span, _)| (span.line, span.open) == (best.mv.line, best.mv.placed)).unwrap();
    let (line, start) = (usize::from(span.line), usize::from(span.start));
    let (first, last) = (square(line, start), square(line, start + usize::from(span.length) - 1));
    let bound = format!("from {first} to {last} has a bound of {:.1}", points(bound));
    assert_page_has(&[&listed, &pruned, &bound]);
}

#[test]
fn the_equities() {
    let (engine, view) = example();
    let mut table = String::new();
    for ranked in engine.top_moves(&view, 4) {
        let leave = CompactRack::of(&ranked.leave);
        let value = points(engine.data.tables.leaves.of_subsets(leave)[usize::from(leave.all())]);
        let rest = ranked.equity - ranked.score as f32 - value;
        let (mv, kept) =
            (view.notation(&ranked.mv), view.tiles.alphabet().write_tiles(&ranked.leave));
        let (score, equity) = (ranked.score, ranked.equity);
        table += &format!("| `{mv}` | {score} | {kept} | {value:.1} | {rest:.1} | {equity:.1} |\n");
    }
    assert_page_has(&[&table]);
}

#[test]
fn the_choices() {
    let (engine, view) = example();
    let limits = Limits::seeded(1).with_samples(2000);
    let candidates: Vec<_> = engine.top_moves(&view, 4).into_iter().map(|top| top.mv).collect();
    let mut table = String::new();
    for estimate in engine.simulate(&view, &candidates, &limits, |_| {}).unwrap() {
        let (mv, percent) = (view.notation(&estimate.mv), 100.0 * estimate.win_chance);
        table += &format!("| `{mv}` | {percent:.0}% | {} |\n", estimate.samples);
    }
    let simulated = table;

    let mut table = String::new();
    for &level in Level::ALL {
        let mv = view.notation(&engine.choose(&view, level, &limits));
        table += &format!("| `{level}` | `{mv}` |\n");
    }
    assert_page_has(&[&simulated, &table]);
}
