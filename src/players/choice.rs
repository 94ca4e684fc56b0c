//! How rules choose a stone.

use fastrand::Rng;

use super::priorities::{Priorities, Ranking, Rule};
use super::sheet::{Cell, Sheet, Spot};
use crate::game::{Color, Point, Position, Turn, renju};

impl Sheet {
    /// Draws the next stone among the legal points that are `allowed`. `tickets` is scratch space.
    #[inline]
    pub fn draw(
        &self,
        ranking: &Ranking,
        allowed: impl Fn(Spot) -> bool,
        tickets: &mut Vec<Spot>,
        rng: &mut Rng,
    ) -> Option<Spot> {
        self.tickets(ranking, allowed, tickets);
        match tickets[..] {
            [only] => Some(only),
            _ => rng.choice(&*tickets).copied(),
        }
    }

    /// Lists the points that the rules may choose, each as often as its share of the chances.
    #[inline]
    pub fn tickets(&self, ranking: &Ranking, allowed: impl Fn(Spot) -> bool, tickets: &mut Vec<Spot>) {
        tickets.clear();
        if self.game.has_bans(self.to_move()) {
            let at = |point| self.cell(self.spot(point)).stone;
            let legal = |spot| renju::ban(self.game.size(), at, self.point(spot)).is_none();
            self.tickets_among(ranking, |spot| allowed(spot) && legal(spot), tickets);
        } else {
            self.tickets_among(ranking, allowed, tickets);
        }
    }

    #[inline]
    fn tickets_among(&self, ranking: &Ranking, allowed: impl Fn(Spot) -> bool, tickets: &mut Vec<Spot>) {
        let [black, white] = &ranking.ranks[self.to_move() as usize];
        let spots = self.playable.iter().copied().filter(|&spot| allowed(spot));
        // The rank of the first rule that applies to a point, then its weight, then the point itself.
        let merit = |spot| {
            let cell = self.cell(spot);
            black[usize::from(cell.longest[0])].max(white[usize::from(cell.longest[1])]) | cell.order
        };
        // The best two are found without a branch, which no processor could predict.
        let top_two = |(best, next): (u32, u32), merit: u32| (best.max(merit), next.max(best.min(merit)));
        let (best, next) = if ranking.rules.is_empty() && !ranking.weighted {
            (0, 0)
        } else {
            spots.clone().map(merit).fold((0, 0), top_two)
        };
        let rank = best as usize >> 24;
        let from_best = &ranking.rules[rank.saturating_sub(1)..];
        if self.game.stones_per_turn() > 1 && self.line_tickets(from_best, &allowed, tickets) {
            return;
        }
        if rank == 0 && !ranking.weighted {
            return tickets.extend(spots);
        } else if best >> 16 != next >> 16 {
            return tickets.push(best as Spot);
        }
        for spot in spots.filter(|&spot| merit(spot) >> 16 == best >> 16) {
            let count = if rank == 0 { 1 } else { self.segments(spot, from_best[0]) };
            (0..count).for_each(|_| tickets.push(spot));
        }
    }

    /// How many of a rule's segments have this point as their one gap.
    fn segments(&self, spot: Spot, rule: Rule) -> usize {
        let (side, length) = (rule.side(self.to_move()), rule.length);
        let reach = |run: u8| usize::from(run).min(length - 1);
        let runs = self.cell(spot).runs[side as usize];
        runs.into_iter()
            .map(|[before, after]| (reach(before) + reach(after) + 2).saturating_sub(length))
            .sum()
    }

    /// With two stones a turn, a rule as long as a line takes in the lines that lack two. Gives the tickets of
    /// the first such rule that applies, if one does.
    fn line_tickets(&self, rules: &[Rule], allowed: &dyn Fn(Spot) -> bool, tickets: &mut Vec<Spot>) -> bool {
        rules.iter().rev().filter(|rule| rule.length == self.game.line_length()).any(|rule| {
            let (color, stones) =
                if rule.own { (self.to_move(), self.left.min(2)) } else { (!self.to_move(), 2) };
            let mut gaps = self.line_gaps(color, stones);
            gaps.retain(|&spot| allowed(spot));
            let weight = |&spot: &Spot| self.cell(spot).weight();
            let Some(heaviest) = gaps.iter().map(weight).max() else { return false };
            *tickets = gaps.into_iter().filter(|spot| weight(spot) == heaviest).collect();
            true
        })
    }

    /// The empty points of each line that this many more stones would complete.
    fn line_gaps(&self, color: Color, stones: usize) -> Vec<Spot> {
        let (cells, k, mut gaps) = (self.cells(), self.game.line_length(), Vec::new());
        let is_gap = |index: &usize| cells[*index].stone.is_none();
        let is_open = |cell: &Cell| cell.on_board && cell.stone != Some(!color);
        // Each line is found from its first stone.
        for first in (0..cells.len()).filter(|&index| cells[index].stone == Some(color)) {
            for (stride, lead) in self.strides.into_iter().flat_map(|s| (0..=stones).map(move |n| (s, n))) {
                let Some(start) = first.checked_sub(lead * stride) else { continue };
                let line = (0..k).map(|steps| start + steps * stride);
                let open = line.clone().all(|index| cells.get(index).is_some_and(is_open));
                if open
                    && line.clone().take(lead).all(|i| is_gap(&i))
                    && line.clone().filter(is_gap).count() <= stones
                {
                    gaps.extend(line.filter(is_gap).map(|index| index as Spot));
                }
            }
        }
        gaps
    }
}

impl Priorities {
    /// A whole, legal turn by these rules, in a game that is not over. It is a pass only if Renju forbids every
    /// point.
    pub fn turn(&self, position: &Position, rng: &mut Rng) -> Turn {
        self.turn_holding(position, &[Turn::pass()], rng)
    }

    /// Like [`Priorities::turn`], among the turns that hold one of these.
    pub(super) fn turn_holding(&self, position: &Position, choices: &[Turn], rng: &mut Rng) -> Turn {
        let (mut sheet, ranking) = (Sheet::new(position), self.ranking(position.game()));
        let (mut stones, mut tickets) = (Vec::new(), Vec::new());
        for left in (0..position.stones_due()).rev() {
            let allowed = |spot| {
                let missing = |point: &&Point| !stones.contains(*point) && **point != sheet.point(spot);
                choices.iter().any(|choice| choice.iter().filter(missing).count() <= left)
            };
            let Some(spot) = sheet.draw(&ranking, allowed, &mut tickets, rng) else { break };
            stones.push(sheet.point(spot));
            sheet.place(spot);
        }
        stones.into()
    }
}
