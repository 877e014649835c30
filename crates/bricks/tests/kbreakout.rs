//! Reading KBreakout's sets of levels.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use tilery_bricks::*;

fn read(level: &str) -> Result<Reading, ReadError> {
    let text = format!(
        "<KBreakOutLevelSet>\n<Level Name='A &amp; B'>\n{level}\n</Level></KBreakOutLevelSet>"
    );
    LevelSet::read("set", &text)
}

#[test]
fn lines_take_their_numbers_in_any_of_the_three_spellings() {
    for lines in [
        "<Line Number='2'>-1mxu</Line><!-- note --><Line>2&#51;</Line>",
        "<Line Number='3' Bricks='23'/><Line Number='2' Bricks='-1mxu'/>",
        "<Line><Number>2</Number><Bricks>-1mxu</Bricks></Line><Line><![CDATA[23]]></Line>",
    ] {
        let Reading { set, warnings, .. } = read(lines).unwrap();
        let rows = format!("{:.<20}\n{:.<20}\n{:.<20}", "", ".b3*#", "gy");
        assert_eq!(set.to_string().trim(), format!("Name: A & B\nBricks:\n{rows}"));
        assert!(warnings.is_empty());
    }
}

#[test]
fn gifts_go_where_they_are_put_or_into_bricks_that_break() {
    let gifts = "<Gift Type='Gift100Points'>2</Gift><Gift>GiftStickyBar</Gift>\
                 <Gift Type='GiftAddLife'>3,1</Gift>";
    let Reading { set, warnings, .. } = read(&format!("<Line>u1111u</Line>{gifts}")).unwrap();
    let grid = &set.levels()[0].grid;
    let mut hidden: Vec<_> = (1..5).filter_map(|at| grid[Cell::new(at, 0)].power_up).collect();
    assert_eq!(hidden.remove(1), PowerUp::ExtraLife);
    hidden.sort();
    assert_eq!((hidden, warnings), (vec![PowerUp::Sticky, PowerUp::Coin, PowerUp::Coin], vec![]));
}

#[test]
fn what_bricks_lacks_is_named_once() {
    for (more, warning) in [
        ("<Gift>GiftLoseLife</Gift><Gift>GiftLoseLife</Gift>", "nothing like `GiftLoseLife`"),
        ("<Line>hh</Line>", "hidden bricks are unseen ones"),
        ("<Line>ZZ</Line>", "`Z` is not a KBreakout brick"),
        ("<Music/>", "the element `Music` is left out"),
        ("<Gift Type='GiftAddLife' Count='4000000000'/>", "no brick is free"),
        ("<Gift Type='GiftAddLife' Position='99,99'/>", "no brick is free"),
    ] {
        let warnings = read(&format!("<Line>1</Line>{more}")).unwrap().warnings;
        let [only] = &warnings[..] else { panic!("{warnings:?}") };
        assert!(only.starts_with("line 3, column 15: ") && only.contains(warning), "{only}");
    }
}

#[test]
fn a_faulty_set_or_other_xml_is_refused_with_its_cause() {
    let whole = |text: &str| LevelSet::read("set", text);
    for (reading, cause) in [
        (read("<Line Number='0'>1</Line>"), "line 3, column 1: a line's number must be"),
        (read("<Line Number='65'>1</Line>"), "line 3, column 1: a line's number must be"),
        (read(&format!("<Line>{}</Line>", "1".repeat(65))), "at most 64 columns"),
        (read("<Line>1</Lime>"), "line 3, column 8: faulty XML"),
        (read("<Gift Type='GiftAddLife'>0,1</Gift>"), "a gift's position"),
        (read(&"<a>".repeat(100_000)), "nested too deeply"),
        (whole("<KBreakOutLevelSet><Level><Line>1</Line>"), "the file ends before"),
        (whole("<?xml version='1.0'?><svg/>"), "`svg` holds no KBreakout levels"),
        (whole("[level1]\nline1=--11--"), "KBreakout's old format"),
    ] {
        let refusal = reading.unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
