//! The levels that play like people. They take the best play that they see, but they know fewer
//! words, overlook more, and think less about what they keep.

use tilery_lexicon::Familiarity;

use super::human_model::HumanModel;
use crate::equity::EquityTable;
use crate::generate::BestMove;
use crate::hash::splitmix64;
use crate::position::{
    ALL_LINES, BLANK, CompactBoard, CompactMove, CompactRack, PackedWord, PublicState, RatedMove,
    bits,
};
use crate::searcher::Searcher;
use crate::stalling::Stalling;
use crate::vocabulary::Vocabulary;

impl HumanModel {
    pub(super) fn choose(
        &self,
        searcher: &mut Searcher,
        state: &PublicState,
        rack: CompactRack,
        stalling: Stalling,
        seed: u64,
    ) -> CompactMove {
        let equities = EquityTable::new(searcher.data, state, rack);
        let allowed = |used: &u8| used.count_ones() as usize <= state.most_exchanged();
        let exchanges = rack.subsets().filter(allowed).map(CompactMove::exchange);
        let exchange = exchanges.map(|mv| equities.rate(mv)).max();
        let Some(play) = self.find_play(searcher, state, rack, &equities, seed) else {
            return exchange.map_or(CompactMove::PASS, |exchange| exchange.mv);
        };
        let may_choose = self.exchanges_by_choice() && stalling == Stalling::Harmless;
        match exchange {
            Some(exchange) if may_choose && exchange > equities.rate(play) => exchange.mv,
            _ => play,
        }
    }

    /// The best play that they see and know the words of.
    fn find_play(
        &self,
        searcher: &mut Searcher,
        state: &PublicState,
        rack: CompactRack,
        equities: &EquityTable,
        seed: u64,
    ) -> Option<CompactMove> {
        let (vocabulary, board) = (searcher.data.vocabulary(), &state.board);
        // In two parts, so that the product cannot overflow.
        let foresight = self.foresight as i32;
        let weigh = |value: i32| value / 100 * foresight + value % 100 * foresight / 100;
        searcher.generator.set_rack(rack, &equities.play.map(weigh));
        // Nobody juggles more than two blanks.
        let mut tiles = rack.all();
        for extra_blank in bits(rack.copies(BLANK)).skip(2) {
            tiles &= !(1 << extra_blank);
        }
        let mut best_of = |accepts: &dyn Fn(&CompactMove) -> bool| {
            let nothing = RatedMove { equity: i32::MIN / 2, mv: CompactMove::PASS };
            let mut best = BestMove::new(nothing, accepts);
            let bonus = state.rules.bingo_bonus;
            searcher.generator.generate(board, ALL_LINES, tiles, bonus, &mut best);
            best.rated.mv.is_play().then_some(best.rated.mv)
        };
        let knows = |play: &CompactMove| board.words(play).all(|word| self.knows(vocabulary, word));
        // Someone who sees nothing at first looks again, and harder.
        for effort in [1.0, 3.0, 10.0, f32::INFINITY] {
            let sees =
                |play: &CompactMove| luck(play, seed) < effort * self.chance_to_see(play, board);
            if let Some(play) = best_of(&|play| sees(play) && knows(play)) {
                return Some(play);
            }
        }
        // The share of an unknown list that they know is a guess, and must not stall a small list.
        match vocabulary {
            Vocabulary::Unknown => best_of(&|play| self.chance_to_see(play, board) > 0.0),
            Vocabulary::English(_) => None,
        }
    }

    /// The same word is known or not in every game, since its hash decides.
    fn knows(&self, vocabulary: &Vocabulary, word: PackedWord) -> bool {
        let chance = match vocabulary.familiarity(word) {
            Familiarity::Everyday => return true,
            Familiarity::Common => self.knows_common,
            _ if word >> (8 * 3) == 0 => self.knows_short,
            _ => self.knows_rare,
        };
        fraction(word as u64 ^ (word >> 61) as u64) < chance
    }

    fn chance_to_see(&self, play: &CompactMove, board: &CompactBoard) -> f32 {
        let crossings = (play.placed & board.lines[usize::from(play.line)].crossed).count_ones();
        let sees = self.sees[play.placed.count_ones() as usize - 1];
        let hidden = (play.score as f32 * self.blindness).max(1.0);
        (0..crossings)
            .fold(sees / (hidden * hidden * hidden), |chance, _| chance * self.sees_crossing)
    }
}

/// A number from 0 to 1 for one play on one turn, whatever the order in which plays are found.
fn luck(play: &CompactMove, seed: u64) -> f32 {
    let letters =
        play.faces.iter().fold(0, |all, &face| all << 8 | u64::from(face & !CompactMove::AS_BLANK));
    let place = u64::from(play.line) << 16 | u64::from(play.placed);
    fraction(splitmix64(splitmix64(seed) ^ letters) ^ place)
}

fn fraction(seed: u64) -> f32 {
    (splitmix64(seed) >> 40) as f32 / (1 << 24) as f32
}
