//! The checker. docs/proofs.md states its rules, and why they are sound.

use std::cell::Cell;

use ahash::RandomState;
use hashbrown::HashMap;

use super::cover::{Cover, Listed};
use super::{Cause, Flaw, Node, Proof, grid::Grid, zone::Zone};
use crate::game::{Attack, Color, Game, IllegalTurn, Point, Position, Turn, renju};

/// The most attacker turns on a branch, which bounds the recursion.
const MAX_TURNS: usize = 500;
/// The most work, in units of about one look at a point.
const MAX_WORK: u64 = 400_000_000_000;
/// The most bytes of remembered results, and again of zones in use.
const MAX_BYTES: usize = 512 << 20;
/// The most looks at the board for one Renju ruling, which can recurse.
const MAX_LOOKS: usize = 10_000;

impl Proof {
    /// Checks that the attacker wins against every defence, keeping to `attack`, in exactly `turns` turns on the
    /// longest branch. Nothing in the proof is trusted.
    pub fn verify(&self) -> Result<(), Flaw> {
        self.verify_within(MAX_WORK)
    }

    pub(super) fn verify_within(&self, work: u64) -> Result<(), Flaw> {
        let root = self.nodes.last().ok_or(Cause::NoNodes)?;
        for (index, node) in self.nodes.iter().enumerate() {
            let mut children = node.replies.iter().map(|&(_, child)| child).chain(node.vcf);
            if children.any(|child| child as usize >= index) {
                return Err(Cause::BadReference(index).into());
            }
        }
        if self.position.is_over() {
            return Err(IllegalTurn::GameOver.into());
        }
        let mut checker = Checker::new(self, &self.position);
        checker.allowance.0.set(work);
        let (due, mut zone) = (self.position.stones_due(), Zone::new(self.position.game(), 0));
        let longest = if self.position.to_move() == self.attacker {
            checker.attack(root, self.attack, due, &mut zone)?
        } else if !root.play.is_empty() {
            return Err(Cause::OutOfTurn.into());
        } else {
            let mut passed = self.position.clone();
            if passed.play(&Turn::pass()).is_ok() && passed.is_over() {
                return Err(Cause::Drawn.into());
            }
            let threats = checker.threats(&mut zone)?;
            checker.defend(root, self.attack, &threats, due, &mut zone)?
        };
        let claimed = self.turns;
        if longest == claimed { Ok(()) } else { Err(Cause::WrongLength { claimed, longest }.into()) }
    }
}

/// The work that is left.
pub(super) struct Allowance(Cell<u64>);

impl Allowance {
    pub fn full() -> Self {
        Self(Cell::new(MAX_WORK))
    }

    pub fn spend(&self, work: usize) -> Result<(), Cause> {
        self.0.set(self.0.get().checked_sub(work as u64).ok_or(Cause::TooLarge("work"))?);
        Ok(())
    }
}

/// A node, the attack that it is held to, and the stones added to the starting position.
type Visit = (u32, Attack, Box<[u16]>);

pub(super) struct Checker<'a> {
    nodes: &'a [Node],
    attacker: Color,
    game: Game,
    grid: Grid,
    allowance: Allowance,
    /// The length and the zone of each visit that has passed.
    memo: HashMap<Visit, (u32, Zone), RandomState>,
    memo_bytes: usize,
    /// The bytes of the zones that the nodes on the present branch hold.
    held_bytes: usize,
    /// The attacker's turns on the present branch.
    turns: usize,
}

impl<'a> Checker<'a> {
    pub fn new(proof: &'a Proof, start: &Position) -> Self {
        Self {
            nodes: &proof.nodes,
            attacker: proof.attacker,
            game: start.game(),
            grid: Grid::new(start),
            allowance: Allowance::full(),
            memo: HashMap::with_hasher(hasher()),
            memo_bytes: 0,
            held_bytes: 0,
            turns: 0,
        }
    }

    /// Checks a node that answers a reply, and gives its length and at least `depth` levels of its zone.
    pub fn answer(
        &mut self,
        reply: &Turn,
        id: u32,
        attack: Attack,
        depth: usize,
    ) -> Result<(u32, Zone), Flaw> {
        self.grid.place(reply, !self.attacker);
        let result = self.visit(id, attack, depth.min(self.top_level()));
        self.grid.lift(reply, !self.attacker);
        result.map_err(|flaw| flaw.after(reply))
    }

    fn visit(&mut self, id: u32, attack: Attack, depth: usize) -> Result<(u32, Zone), Flaw> {
        let node = self.nodes.get(id as usize).ok_or(Cause::BadReference(id as usize))?;
        let windows = self.grid.position().stone_count() * 4 * self.game.line_length();
        self.allowance.spend(256 + windows + depth.min(1) * self.game.size().area())?;
        // A leaf costs less to check again than to remember.
        let key = (!node.replies.is_empty()).then(|| (id, attack, self.grid.added().into()));
        let known = key.as_ref().and_then(|key: &Visit| self.memo.get(key));
        if let Some(known) = known.filter(|(_, zone)| zone.depth() >= depth) {
            return Ok(known.clone());
        }
        let mut zone = Zone::new(self.game, depth);
        let length = self.attack(node, attack, self.due(), &mut zone)?;
        if let Some(key) = key {
            self.memo_bytes += 192 + 2 * key.2.len() + zone.bytes();
            if self.memo_bytes > MAX_BYTES {
                self.memo.clear();
                self.memo_bytes = 0;
            }
            self.memo.insert(key, (length, zone.clone()));
        }
        Ok((length, zone))
    }

    /// Checks a node with the attacker to move, and gives its length.
    fn attack(&mut self, node: &'a Node, attack: Attack, due: usize, zone: &mut Zone) -> Result<u32, Flaw> {
        let play = &node.play;
        let located = |flaw: Flaw| flaw.after(play);
        if self.turns == MAX_TURNS {
            return Err(Cause::TooLarge("the length of a branch").into());
        }
        let fewest = if self.game.is_monotone() { 1 } else { due.max(1) };
        self.check_stones(play, self.attacker, fewest, due).map_err(|cause| located(cause.into()))?;
        zone.add(1, play.iter().copied());
        if self.game.has_bans(self.attacker) {
            play.iter().for_each(|&point| self.add_support(point, zone));
        }
        self.grid.place(play, self.attacker);
        self.turns += 1;
        let rest = self.after_play(node, attack, zone);
        self.turns -= 1;
        self.grid.lift(play, self.attacker);
        Ok(1 + rest.map_err(located)?)
    }

    /// Checks what follows a node's stones, and gives the attacker's further turns.
    fn after_play(&mut self, node: &'a Node, attack: Attack, zone: &mut Zone) -> Result<u32, Flaw> {
        if node.play.iter().any(|&point| self.grid.position().completes_line(point, self.attacker)) {
            return if node.replies.is_empty() { Ok(0) } else { Err(Cause::RepliesAfterWin.into()) };
        }
        let threats = self.threats(zone)?;
        let stops_all = |point| threats.iter().all(|threat| threat.contains(point));
        match (attack, threats.first(), node.vcf) {
            (Attack::Any, ..) | (Attack::Vcst | Attack::Vct, Some(_), _) => {}
            (Attack::Vcf, Some(one), _) if self.game.stones_per_turn() == 1 || !one.iter().any(stops_all) => {
            }
            (Attack::Vct, None, Some(vcf)) => {
                let (_, vcf_zone) = self.answer(&Turn::pass(), vcf, Attack::Vcf, zone.depth())?;
                zone.absorb(&vcf_zone, 0);
            }
            _ => return Err(Cause::NotForcing(attack).into()),
        }
        self.defend(node, attack, &threats, self.due(), zone)
    }

    /// The attacker's threats, provided that the defender has a turn and cannot win with it.
    fn threats(&self, zone: &mut Zone) -> Result<Vec<Turn>, Cause> {
        if let Some(completion) = self.grid.completions(!self.attacker).next() {
            return Err(Cause::CounterThreat(completion));
        }
        if self.grid.empty_count() == 0 {
            return Err(Cause::Drawn);
        }
        let threats: Vec<Turn> = self.grid.completions(self.attacker).collect();
        zone.add(1, threats.iter().flat_map(|threat| threat.iter().copied()));
        if zone.depth() > 0 {
            let top = self.top_level();
            for stones in (top - zone.depth()).max(1)..self.game.line_length() {
                zone.add(top.saturating_sub(stones).max(1), self.grid.gaps(!self.attacker, stones).flatten());
            }
        }
        Ok(threats)
    }

    /// Checks that every turn of the defender loses, and gives the attacker's further turns.
    fn defend(
        &mut self,
        node: &'a Node,
        attack: Attack,
        threats: &[Turn],
        due: usize,
        zone: &mut Zone,
    ) -> Result<u32, Flaw> {
        let held_before = self.held_bytes;
        let fewest = if self.game.has_gravity() { due } else { 0 };
        let mut listed = Listed::with_capacity_and_hasher(node.replies.len(), hasher());
        let mut longest = 1;
        for (reply, child) in &node.replies {
            self.check_stones(reply, !self.attacker, fewest, due).map_err(|c| Flaw::from(c).after(reply))?;
            let short = due - reply.len();
            let (length, answer) = self.answer(reply, *child, attack, zone.depth() + short)?;
            longest = longest.max(length);
            zone.absorb(&answer, short);
            let kept = (short > 0).then_some(answer);
            self.held_bytes += kept.as_ref().map_or(0, Zone::bytes);
            if self.held_bytes > MAX_BYTES {
                return Err(Cause::TooLarge("memory").into());
            }
            if listed.insert(reply, kept).is_some() {
                return Err(Cause::ListedTwice(reply.clone()).into());
            }
        }
        self.held_bytes = held_before;
        if self.game.allows_pass() && threats.is_empty() && !listed.contains_key(&Turn::pass()) {
            return Err(Cause::Unanswered(Turn::pass()).into());
        }
        let cover = Cover { grid: &self.grid, allowance: &self.allowance, threats, listed: &listed, due };
        cover.gaps(&mut |defence| self.excuse(defence, zone))?;
        Ok(longest)
    }

    /// Accepts a defence with no answer only if it is forbidden, or lets the attacker complete a line on top.
    fn excuse(&self, defence: Turn, zone: &mut Zone) -> Result<(), Cause> {
        let (point, position) = (defence[0], self.grid.position());
        let above = self.game.size().step(point, (0, 1), 1).filter(|_| self.game.has_gravity());
        if self.ban(point, !self.attacker)?.is_some() {
            self.add_support(point, zone);
        } else if !above.is_some_and(|above| position.completes_line(above, self.attacker)) {
            return Err(Cause::Unanswered(defence));
        }
        Ok(())
    }

    fn check_stones(&self, turn: &Turn, color: Color, fewest: usize, due: usize) -> Result<(), Cause> {
        if !(fewest..=due).contains(&turn.len()) {
            return Err(IllegalTurn::StoneCount { played: turn.len(), due }.into());
        }
        if let Some(pair) = turn.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(IllegalTurn::Taken(pair[0]).into());
        }
        for &point in turn.iter() {
            if self.game.size().contains(point) && self.grid.is_playable(point) {
                if let Some(ban) = self.ban(point, color)? {
                    return Err(IllegalTurn::Forbidden(point, ban).into());
                }
            } else {
                self.grid.position().check_stone(point, color)?;
            }
        }
        Ok(())
    }

    /// [`Position::ban`], with a bound on its work.
    fn ban(&self, point: Point, color: Color) -> Result<Option<renju::Ban>, Cause> {
        if !self.game.has_bans(color) {
            return Ok(None);
        }
        let looks = Cell::new(0);
        let at = |point| {
            looks.set(looks.get() + 1);
            // A board full of White ends the recursion at once.
            if looks.get() > MAX_LOOKS { Some(Color::White) } else { self.grid.position().at(point) }
        };
        let ban = renju::ban(self.game.size(), at, point);
        self.allowance.spend(looks.get() * (4 + looks.get() / 32))?;
        if looks.get() > MAX_LOOKS { Err(Cause::TooLarge("nested Renju rulings")) } else { Ok(ban) }
    }

    /// Keeps extra stones away from whatever could change a ruling that [`Checker::ban`] has made.
    fn add_support(&self, point: Point, zone: &mut Zone) {
        if zone.depth() > 0 {
            zone.add(1, renju::support(self.game.size(), |p| self.grid.position().at(p), point));
        }
    }

    /// The stones in any turn but the first. A reply of no stones does not bring Black's opening turn back.
    fn due(&self) -> usize {
        self.game.stones_per_turn().min(self.grid.empty_count())
    }

    /// The level at which a zone is the whole board: this many stones anywhere can be a counter-threat.
    fn top_level(&self) -> usize {
        self.game.line_length() - self.game.stones_per_turn()
    }
}

fn hasher() -> RandomState {
    RandomState::with_seeds(1, 2, 3, 4)
}
