//! One action being applied: everything the rules may do with hidden pieces, and the upshot of it.

use std::sync::Arc;

use super::chance::Stream;
use super::claim::Reduced;
use super::scene::AreaId;
use super::{Aside, Claim, Cut, Refusal, Seat, Table, Token, Value, ValueSet, ensure, refuse};

/// The most rows that one mix may hold.
pub const MAX_ROWS: usize = 256;

/// Something the actor must supply or prove, about its own tokens, for an action to stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Demand {
    /// A new token with a value of the actor's choosing.
    Fresh(Token),
    /// The token holds this value.
    Reveal(Token, Value),
    /// The claim holds; `rule` says in plain words what it enforces.
    Holds { claim: Claim, rule: &'static str },
    /// The rows of `new` hold the values of the rows of `old`, in a secret order. A row is `width` tokens.
    Mix { width: usize, old: Vec<Token>, new: Vec<Token> },
}

impl Demand {
    /// The hidden tokens that this demand makes, in order.
    pub fn made(&self) -> &[Token] {
        match self {
            Self::Fresh(token) => std::slice::from_ref(token),
            Self::Mix { new, .. } => new,
            Self::Reveal(..) | Self::Holds { .. } => &[],
        }
    }

    /// All the tokens that it is about.
    pub(super) fn tokens(&self) -> Vec<Token> {
        match self {
            Self::Fresh(token) | Self::Reveal(token, _) => vec![*token],
            Self::Holds { claim, .. } => claim.tokens(),
            Self::Mix { old, new, .. } => [&old[..], new].concat(),
        }
    }

    /// Why an action whose evidence for this demand is false is refused.
    pub fn refusal(&self) -> Refusal {
        Refusal::new(match self {
            Self::Fresh(_) => "a secret choice is missing",
            Self::Reveal(..) => "a card or piece is not what it is shown to be",
            Self::Holds { rule, .. } => rule,
            Self::Mix { .. } => "a shuffle does not keep the same cards or pieces",
        })
    }
}

/// A public happening that maps draw and simulations count.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    /// A seat's pieces went along these areas.
    Moved(Seat, Vec<AreaId>),
    /// Pieces appeared, vanished or changed in this area.
    Changed(AreaId),
    /// A battle was fought out in this area.
    Battle(AreaId),
    /// The named card was played for its effect.
    Played(String),
}

/// What applying one action produced. All of it is public.
#[derive(Clone, Debug, Default)]
pub struct Upshot {
    pub demands: Vec<Demand>,
    /// The narration, a sentence a line.
    pub lines: Vec<String>,
    pub asides: Vec<Aside>,
    pub marks: Vec<Mark>,
    /// Whether the rules drew on the cut, in which case the entry must carry one.
    pub used_chance: bool,
}

/// The result of applying an action, or a part of one.
pub type Applied<T = ()> = Result<T, Refusal>;

/// [`Step::tell`], for a sentence that is written as `format!` takes it.
macro_rules! tell {
    ($step:expr, $($sentence:tt)+) => {
        $step.tell(|| format!($($sentence)+))
    };
}
pub(crate) use tell;

/// The rules' only access to hidden pieces while an action is applied.
pub struct Step<'a> {
    pub table: &'a mut Table,
    actor: Seat,
    cut: Option<Cut>,
    stream: Option<Stream>,
    narrate: bool,
    upshot: Upshot,
}

impl<'a> Step<'a> {
    pub(super) fn new(table: &'a mut Table, actor: Seat, cut: Option<Cut>, narrate: bool) -> Self {
        Self { table, actor, cut, stream: None, narrate, upshot: Upshot::default() }
    }

    /// A step with no cut or story, for trying rules on a copy of the state and the table.
    pub fn rehearsal(table: &'a mut Table) -> Self {
        Self::new(table, Seat(0), None, false)
    }

    pub(super) fn finish(self) -> Upshot {
        Upshot { used_chance: self.stream.is_some(), ..self.upshot }
    }

    pub fn actor(&self) -> Seat {
        self.actor
    }

    /// Adds a sentence to the story. It is only built when someone will read it.
    pub fn tell(&mut self, line: impl FnOnce() -> String) {
        self.tell_of(|_| line());
    }

    /// Like [`Self::tell`], for a sentence that draws on what is public of some tokens.
    pub fn tell_of(&mut self, line: impl FnOnce(&Table) -> String) {
        if self.narrate {
            self.upshot.lines.push(line(self.table));
        }
    }

    /// Adds a sentence on the values of one seat's tokens to the hidden story, unless they are all public.
    pub fn confide<S>(&mut self, tokens: &[Token], sentence: impl FnOnce() -> S)
    where
        S: Fn(&[Value]) -> String + Send + Sync + 'static,
    {
        let hidden = tokens.iter().find(|&&token| self.narrate && self.table.shown(token).is_none());
        let owner = hidden.and_then(|&token| self.table.owner(token));
        if let Some(seat) = owner.filter(|&seat| self.table.undetermined() != Some(seat)) {
            self.upshot.asides.push(Aside { seat, tokens: tokens.into(), sentence: Arc::new(sentence()) });
        }
    }

    pub fn mark(&mut self, mark: Mark) {
        self.upshot.marks.push(mark);
    }

    /// Makes a token for the next of the plan's secret values. Nothing is known of it until a claim is made.
    pub fn fresh(&mut self) -> Token {
        #[cfg(test)]
        super::trace::fresh();
        let lot = self.table.new_lot();
        let token = self.table.push(self.actor, lot, None);
        self.upshot.demands.push(Demand::Fresh(token));
        token
    }

    /// Shows that one of the actor's tokens holds `value`.
    pub fn reveal(&mut self, token: Token, value: impl Into<Value>) -> Result<(), Refusal> {
        let value = value.into();
        self.own(&[token])?;
        #[cfg(test)]
        super::trace::reveal(token, value);
        let demand = Demand::Reveal(token, value);
        match Claim::In(token, ValueSet::only(value)).reduce(self.table) {
            Reduced::Settled(true) => {}
            Reduced::Settled(false) => return Err(demand.refusal()),
            Reduced::Open(_) => {
                self.table.narrow(token, ValueSet::only(value));
                self.demand(demand)?;
            }
        }
        Ok(())
    }

    /// Requires a claim about the actor's tokens. `rule` is the reason given if it is false.
    pub fn require(&mut self, claim: Claim, rule: &'static str) -> Result<(), Refusal> {
        self.own(&claim.tokens())?;
        #[cfg(test)]
        super::trace::claim(&claim, rule);
        match claim.reduce(self.table) {
            Reduced::Settled(true) => {}
            Reduced::Settled(false) => refuse!("{rule}"),
            Reduced::Open(claim) => {
                for token in claim.tokens() {
                    if let Some(set) = claim.confines(token) {
                        self.table.narrow(token, set);
                    }
                }
                self.demand(Demand::Holds { claim, rule })?;
            }
        }
        Ok(())
    }

    /// Replaces the actor's tokens by the same values in a secret order, unless they are mixed already.
    pub fn mix(&mut self, tokens: &mut [Token]) -> Result<(), Refusal> {
        self.mix_rows(1, tokens)
    }

    /// Like [`Self::mix`], for rows of `width` tokens that stay together.
    pub fn mix_rows(&mut self, width: usize, tokens: &mut [Token]) -> Result<(), Refusal> {
        self.own(tokens)?;
        #[cfg(test)]
        super::trace::mix(width, tokens);
        let column = |at: usize| tokens.iter().copied().skip(at).step_by(width);
        if (0..width).all(|at| self.table.is_mixed(column(at))) {
            return Ok(());
        }
        ensure!(tokens.len() <= MAX_ROWS * width, "a shuffle holds at most {MAX_ROWS} rows");
        let union = |at| column(at).try_fold(ValueSet::EMPTY, |all, t| Some(all | self.table.constraint(t)?));
        let possible: Vec<_> = (0..width).map(union).collect();
        let (old, lot) = (tokens.to_vec(), self.table.new_lot());
        for (token, possible) in tokens.iter_mut().zip(possible.iter().cycle()) {
            *token = self.table.push(self.actor, lot, *possible);
        }
        self.demand(Demand::Mix { width, old, new: tokens.to_vec() })
    }

    /// Takes `count` tokens out of another seat's pile by the actor's cut.
    ///
    /// The owner knows every slot, so it may never cut; the cutter must know none, so the pile must be mixed.
    pub fn draw(&mut self, pile: &mut Vec<Token>, count: usize) -> Result<Vec<Token>, Refusal> {
        #[cfg(test)]
        super::trace::draw(pile, count);
        let theirs = pile.iter().all(|&token| self.table.owner(token) != Some(self.actor));
        ensure!(theirs, "nobody cuts their own pile");
        ensure!(self.table.is_mixed(pile.iter().copied()), "a pile is only drawn from when wholly mixed");
        (0..count.min(pile.len())).map(|_| Ok(pile.remove(self.chance(pile.len())?))).collect()
    }

    /// A public random number below `bound`, for a solitaire opponent.
    pub fn roll(&mut self, bound: usize) -> Result<usize, Refusal> {
        ensure!(self.table.undetermined().is_some() && bound > 0, "only solitaire has rolls");
        #[cfg(test)]
        super::trace::roll(bound);
        self.chance(bound)
    }

    /// Makes a token of the solitaire opponent that could be any of `possible`.
    pub fn undetermined(&mut self, possible: ValueSet) -> Result<Token, Refusal> {
        let Some(seat) = self.table.undetermined() else { refuse!("only solitaire has undetermined pieces") };
        #[cfg(test)]
        super::trace::undetermined(possible);
        let lot = self.table.new_lot();
        Ok(self.table.push(seat, lot, Some(possible)))
    }

    /// Fixes, for all to see, what a token of the solitaire opponent is.
    pub fn settle(&mut self, token: Token, value: impl Into<Value>) -> Result<(), Refusal> {
        let value = ValueSet::only(value);
        let undetermined =
            self.table.owner(token).is_some_and(|owner| self.table.undetermined() == Some(owner));
        ensure!(
            undetermined && self.table.possible(token).meets(value),
            "that piece cannot turn out to be that"
        );
        #[cfg(test)]
        super::trace::settle(token, value);
        self.table.narrow(token, value);
        Ok(())
    }

    fn chance(&mut self, bound: usize) -> Result<usize, Refusal> {
        let Some(cut) = self.cut else { refuse!("a draw is waiting, and the entry has no cut") };
        let number = self.stream.get_or_insert_with(|| Stream::new(cut)).below(bound);
        #[cfg(test)]
        super::trace::gives(number);
        Ok(number)
    }

    fn own(&self, tokens: &[Token]) -> Result<(), Refusal> {
        let own = tokens.iter().all(|&token| self.table.owner(token) == Some(self.actor));
        ensure!(own, "a seat can only show, prove or mix its own pieces");
        Ok(())
    }

    /// A solitaire opponent hides nothing, so what public facts leave open it cannot prove.
    fn demand(&mut self, demand: Demand) -> Result<(), Refusal> {
        if self.table.undetermined() == Some(self.actor) {
            return Err(demand.refusal());
        }
        self.table.record(&demand);
        self.upshot.demands.push(demand);
        Ok(())
    }
}
