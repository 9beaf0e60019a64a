// This file is written from the Rust types by `src/web/types.rs`. To bring it up to date, run:
// cargo --config "env.FOGPOST_UPDATE_DOCS='1'" test --lib types

/** A request as the page may write it: a field that can be null, and any flag, may be left out. */
export type Loose<T> = T extends unknown
  ? { [K in keyof T as null extends T[K] ? never : T[K] extends boolean ? never : K]: T[K] } & Partial<T>
  : never;

/** What each call is answered with. */
export type Answers = {
  game: PageView;
  start: PageView;
  practice: PageView;
  join: PageView;
  lesson: LessonPage;
  study: StudyPage;
  league: LeaguePage;
  front: Front;
  games: GameList;
  receive: Array<Received>;
  link: LinkAnswer;
  share: SharedLink;
  relays: RelaySettings;
  choose_folder: string | null;
  mailbox: string;
  news: number;
  sockets: SocketWork | null;
  audit: Audited;
  judge: Judged;
  watch: Download;
  replay: Download;
  backup: NewBackup;
  backup_saved: null;
  reconnect: null;
  restore: Restored;
};

/**
 * A bare mail address, with nothing in it that could begin another address or header.
 */
export type Address = string;

/**
 * Why a log or an action was not accepted. It displays as a sentence that names the cause.
 */
export type AppError = { kind: ErrorKind, cause: string, hint: string | null, remedy: Remedy | null, };

/**
 * An index into [`Board::areas`].
 */
export type AreaId = number;

/**
 * The question before the player, and its answers.
 */
export type Asked = { question: string | null, detail: string,
/**
 * Of two captions for one verb, the first counts.
 */
captions: Array<Caption>, choices: Array<PlainChoice>, choices_complete: boolean, };

/**
 * A request to take back that stands.
 */
export type AskedTakeBack = { seat: Seat,
/**
 * What would be taken back, a sentence each.
 */
steps: Array<string>,
/**
 * The seats that have yet to grant it.
 */
awaited: Array<Seat>, };

/**
 * Games in the order in which they were first given, and then what could not be read.
 */
export type AuditTable = Array<{
/**
 * Those that hold some or all of it: hostile text.
 */
files: Array<string>, game: Hash | null, title: string | null, scenario: string | null, players: Array<SeatHolder>, standard_rules: boolean | null, ruleset_differences: Array<string>, entries: number | null,
/**
 * `None` while the game goes on, and for a log that is not sound.
 */
result: Ended | null, dates: Clock | null, claims: Array<PaceClaim>, dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>, verdict: RowVerdict,
/**
 * The seats whose keys an audit lacked.
 */
missing_keys: Array<string>,
/**
 * Whether another row is another branch of the same game.
 */
forked: boolean,
/**
 * Who broke which rule, or why it cannot be judged.
 */
fault: string | null, }>;

export type Audited = { verdict: string, lines: Array<string>, };

export type ButtonRole = "answer" | "minor" | "onward" | "end_turn";

export type Call = { "call": "game" } & GameCall | { "call": "front" } | { "call": "games" } | { "call": "start", side: string,
/**
 * For solitaire, the opponent's level.
 */
solo: string | null, name: string | null,
/**
 * The only keys that may join; any may if there are none.
 */
invited: string[] | null, pace: string | null, title: string | null, scenario: string | null,
/**
 * An edited ruleset, as YAML.
 */
rules: string | null, } | { "call": "practice", side: string, level: Level | null, restart: boolean,
/**
 * Whether to make the choices of set-up for the player.
 */
ready: boolean, title: string | null, scenario: string | null,
/**
 * An edited ruleset, as YAML.
 */
rules: string | null, } | { "call": "lesson", id: string, moves: Array<string>, } | { "call": "study", game: Which,
/**
 * It begins just after this entry, or else where the game stands.
 */
entry: number | null,
/**
 * Whose hidden values are the real ones, as a replay's views are named. The others are guessed.
 */
view: string | null,
/**
 * It steers that guess, the draws and the bot.
 */
seed: number,
/**
 * Every decision so far, the bot's too.
 */
moves: Array<string>,
/**
 * The seat that the player moves. With none, it is that of the view, or their own, or the one to move.
 */
side: string | null,
/**
 * With no level there is no bot, and the player moves every side.
 */
level: Level | null, } | { "call": "league", file: Upload, logs: Array<Upload>, } | { "call": "receive", files: Array<Upload>, abandon: boolean, } | { "call": "join", game: Hash, file: Upload | null, side: string | null, name: string | null, } | { "call": "link" } & LinkCall | { "call": "share", game: Hash, } | { "call": "relays",
/**
 * Addresses to use from now on, as they were typed.
 */
choose: string | null,
/**
 * Whether to look on them for games that are not here.
 */
find: boolean, } | { "call": "choose_folder" } | { "call": "mailbox" } & MailboxCall | { "call": "reconnect" } | { "call": "news", seen: number, } | { "call": "sockets", events: Array<SocketEvent>, } | { "call": "audit", game: Which, } | { "call": "judge", files: Array<Upload>, } | { "call": "watch", game: Which, file: Upload | null, } | { "call": "replay", game: Which, } | { "call": "backup" } | { "call": "backup_saved" } | { "call": "restore", file: Upload, };

/**
 * How a button words one of a title's verbs. A verb that has no caption is its own label.
 */
export type Caption = { verb: string, label: string,
/**
 * A few words on what comes of it, true under any ruleset. An action's own effect is shown instead.
 */
gloss: string,
/**
 * What its cards are picked for, such as "to discard". It may be empty.
 */
cards: string, role: ButtonRole, };

/**
 * What is printed on a card.
 */
export type CardFace = { name: string, text: string, symbol: Symbol, };

/**
 * They hold the key, so they are not `Debug`.
 */
export type Changes = {
/**
 * `None` for a text that is removed.
 */
texts: { [key in string]: string | null },
/**
 * False if nothing is lost with them. A browser with no room can then still list the games and back them up.
 */
vital: boolean, };

/**
 * What a log says of time. Scripts read it as JSON.
 */
export type Clock = { began: Time,
/**
 * The date of the last hand-off or join.
 */
last: Time, pace: Pace | null,
/**
 * When the pace runs out for the seat to move.
 */
due: Time | null,
/**
 * Whether `last` is before an earlier date of the log, so that some clock is wrong. No pace runs from it.
 */
doubtful: boolean, };

/**
 * What the lesson itself says.
 */
export type Coaching = { id: string, name: string, title: string,
/**
 * Its place in its course, from 1, and the length of the course.
 */
number: [number, number],
/**
 * How many of the moves were right.
 */
taken: number, say: string,
/**
 * The ids of the areas to bring into view.
 */
look: Array<string>,
/**
 * A right move, unless the step is only read.
 */
answer: string | null,
/**
 * Whether to point at that move unasked.
 */
point: boolean,
/**
 * Why the last move was wrong.
 */
mistake: string | null, finished: boolean,
/**
 * The next lesson of the course.
 */
next: string | null, };

/**
 * A command that is grave has `confirmed`. Without it, the error is the question to put to the player.
 */
export type Command = { "do": "join", name: string | null, } | { "do": "look" } | { "do": "act", action: string, say: string | null, confirmed: boolean, } | { "do": "rehearse", action: string, say: string | null, } | { "do": "set_up" } | { "do": "advise" } | { "do": "undo", all: boolean, } | { "do": "end", ending: Ending, say: string | null, confirmed: boolean, } | { "do": "reveal", say: string | null, } | { "do": "say", text: string, } | { "do": "withdraw" } | { "do": "claim" } | { "do": "drop", absent: string, confirmed: boolean, } | { "do": "take_back", to: number | null, confirmed: boolean, } | { "do": "grant_take_back", confirmed: boolean, } | { "do": "refuse_take_back" } | { "do": "hand_over", confirmed: boolean, } | { "do": "cancel_hand_over", confirmed: boolean, } | { "do": "send", form: TurnFormat,
/**
 * Whether a text has the whole log, and not only what the others may lack.
 */
whole: boolean, } | { "do": "sent" } | { "do": "sync",
/**
 * Whether to leave the player's branch of a fork for the route's.
 */
abandon: boolean, } | { "do": "by_hand" } | { "do": "orders", answers: Array<string>, ceiling: number | null, if_challenged: IfChallenged, } | { "do": "notes", text: string, base: string | null, } | { "do": "add_note", text: string, } | { "do": "put_away", away: boolean, } | { "do": "seen" } | { "do": "up_to_date" } | { "do": "rematch", confirmed: boolean, };

/**
 * What a command has to show for itself, besides the news. Actions are in standard notation.
 */
export type CommandResult = { "command": "nothing" } | { "command": "join", seat: Seat, } | { "command": "act", seat: Seat, actions: Array<string>, } | { "command": "rehearse", seat: Seat, actions: Array<string>, story: Array<Passage> | null, } | { "command": "advise", action: string | null, } | { "command": "undo", story: Array<Passage>, } | { "command": "send", subject: string, turn: Turn, } | { "command": "sync", with: string, pushed: boolean,
/**
 * Whether some player's file is there, and cannot be read yet.
 */
pending: boolean,
/**
 * Whether the move of a player who has just been dropped was passed over.
 */
late_move: boolean, } | { "command": "hand_over", name: string, text: string, } | { "command": "rematch",
/**
 * False if it had been started before.
 */
is_new: boolean, };

/**
 * What stays the same all through a game.
 */
export type Constants = { stage: Stage, topics: Array<Topic>, glossary: { [key in string]: string }, ruleset_differences: Array<string>, };

export type Download = { name: string, text: string, };

export type Ended = { winner: string | null, reason: string, text: string, };

export type Ending = "resign" | "stop";

/**
 * What sort of fault an [`Error`] is.
 */
export type ErrorKind = "refused" | "damaged" | "breach" | "fork" | "usage" | "other";

export type Frame = { entry: number | null, turn: number, seat: Seat, lines: Array<string>, say: string | null, date: Time | null,
/**
 * For each view, what it alone is told.
 */
asides: Array<Array<string>>, traces: Array<number>, moves: Array<Move>,
/**
 * Where things happened, in order.
 */
places: Array<AreaId>,
/**
 * Where battles ended.
 */
fought: Array<AreaId>,
/**
 * For each view, the slots that take a new value.
 */
changes: Array<{ [key in string]: number }>, };

export type Front = { titles: Array<TitleOptions>, lessons: Array<ListedLesson>,
/**
 * The SVG that the titles' tokens refer to.
 */
art: string, folders: Array<string>, mailbox: Address | null, invitations: Array<Invitation>, fingerprint: string | null, };

/**
 * It is answered with the game's view.
 */
export type GameCall = { game: Which, side: string | null,
/**
 * The position that the player was looking at. Whatever signs or takes back must name it.
 */
position: string | null,
/**
 * Whether the answer is to have the position after each of the latest passages.
 */
steps: boolean,
/**
 * A new route to sync by.
 */
via: Via | null, } & ({ "do": "join", name: string | null, } | { "do": "look" } | { "do": "act", action: string, say: string | null, confirmed: boolean, } | { "do": "rehearse", action: string, say: string | null, } | { "do": "set_up" } | { "do": "advise" } | { "do": "undo", all: boolean, } | { "do": "end", ending: Ending, say: string | null, confirmed: boolean, } | { "do": "reveal", say: string | null, } | { "do": "say", text: string, } | { "do": "withdraw" } | { "do": "claim" } | { "do": "drop", absent: string, confirmed: boolean, } | { "do": "take_back", to: number | null, confirmed: boolean, } | { "do": "grant_take_back", confirmed: boolean, } | { "do": "refuse_take_back" } | { "do": "hand_over", confirmed: boolean, } | { "do": "cancel_hand_over", confirmed: boolean, } | { "do": "send", form: TurnFormat,
/**
 * Whether a text has the whole log, and not only what the others may lack.
 */
whole: boolean, } | { "do": "sent" } | { "do": "sync",
/**
 * Whether to leave the player's branch of a fork for the route's.
 */
abandon: boolean, } | { "do": "by_hand" } | { "do": "orders", answers: Array<string>, ceiling: number | null, if_challenged: IfChallenged, } | { "do": "notes", text: string, base: string | null, } | { "do": "add_note", text: string, } | { "do": "put_away", away: boolean, } | { "do": "seen" } | { "do": "up_to_date" } | { "do": "rematch", confirmed: boolean, });

/**
 * Scripts read it as JSON.
 */
export type GameInfo = {
/**
 * When the game last changed hands here.
 */
since: Time | null,
/**
 * `None` if it is carried by hand.
 */
route: RouteAddress | null, away: boolean,
/**
 * It changes when the notes do.
 */
notes_changed: string,
/**
 * The game that was started as this one's rematch.
 */
rematch: Hash | null, };

export type GameList = { games: Array<GameListRow>, notices: Array<string>, backed_up: boolean,
/**
 * Whether the relays are being asked for games that are not here.
 */
finding: boolean, };

export type GameListRow = {
/**
 * A practice game's name.
 */
practice: string | null,
/**
 * Why it could not be synced at the last try.
 */
trouble: AppError | null,
/**
 * How each of its relays is doing.
 */
health: Array<RelayHealth>, stage: TurnState,
/**
 * As in a view.
 */
position: string, game: Hash, title: string, scenario: string, entries: number, turn: number, waiting_for: Array<string>, over: boolean, result: Ended | null,
/**
 * One for each seat, in order.
 */
players: Array<SeatHolder>, format: number,
/**
 * `None` in format 1.
 */
dates: Clock | null,
/**
 * The seats that the others have gone on without, by a vote.
 */
dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>,
/**
 * The seat whose view this is; `None` for an onlooker.
 */
seat: string | null, seats: Array<string>, my_move: boolean,
/**
 * How many of the player's entries and closing statements the others have yet to be sent.
 */
unsent: number,
/**
 * How far their last turn has got; `None` if nothing of theirs has to travel.
 */
delivery: TurnProgress | null, reminders: Reminders,
/**
 * `None` unless the game travels by relay.
 */
relay: RelayStatus | null,
/**
 * When the game last changed hands here.
 */
since: Time | null,
/**
 * `None` if it is carried by hand.
 */
route: RouteAddress | null, away: boolean,
/**
 * It changes when the notes do.
 */
notes_changed: string,
/**
 * The game that was started as this one's rematch.
 */
rematch: Hash | null, };

export type Goal = {
/**
 * Such as "Fatigue 5 of 9".
 */
score: string,
/**
 * What the side is trying to do. It is empty if all have the same aim.
 */
aim: string, };

/**
 * How each side wins and how near it is, in few enough words to stay in view.
 */
export type Goals = {
/**
 * One for each seat, in order.
 */
sides: Array<Goal>,
/**
 * When the next scoring comes, and what it would do.
 */
next: string,
/**
 * Every way in which the game can end, a sentence each.
 */
endings: Array<string>, };

/**
 * A SHA-256 hash. It displays as hexadecimal.
 */
export type Hash = string;

/**
 * What orders do when a commitment is challenged.
 */
export type IfChallenged = "stop" | "fight" | "pass";

export type Invitation = {
/**
 * If it came by mail: its sender, and the others to whom the player's turns would go.
 */
mail_to: Array<Address>, ruleset_differences: Array<string>, game: Hash, title: string, scenario: string, entries: number, turn: number, waiting_for: Array<string>, over: boolean, result: Ended | null,
/**
 * One for each seat, in order.
 */
players: Array<SeatHolder>, format: number,
/**
 * `None` in format 1.
 */
dates: Clock | null,
/**
 * The seats that the others have gone on without, by a vote.
 */
dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>, };

export type Judged = { csv: string, rows: AuditTable, };

export type LeaguePage = { name: string, terms: string,
/**
 * What each of its games is started with.
 */
title: string, scenario: string, pace: string | null,
/**
 * The table, with its heading first.
 */
cells: Array<Array<string>>, tie_breaks: string, rounds: Array<Round>, flags: Array<string>, csv: string, html: string, };

export type LessonPage = { coaching: Coaching, viewer: Seat, now: Reel, story: Array<Passage>, goals: Goals | null, forecast: Array<string>, area_notes: Array<Array<string>>,
/**
 * Only if no move has been made.
 */
constants: Constants | null, question: string | null, detail: string,
/**
 * Of two captions for one verb, the first counts.
 */
captions: Array<Caption>, choices: Array<PlainChoice>, choices_complete: boolean, };

/**
 * How long the bots think. At no level do they have, or know, more than a player would.
 */
export type Level = "easy" | "normal" | "hard";

export type LinkAnswer = { "is": "pending" } | { "is": "open", game: OtherGame, relays: Array<RelayUrl>, notices: Array<string>, } | { "is": "own", relays: Array<RelayUrl>, notices: Array<string>, } | { "is": "taken", game: Hash, is_new: boolean, };

/**
 * Say what a link leads to or, with `take`, take a seat or the route by it.
 */
export type LinkCall = { text: string, take: boolean, side: string | null, name: string | null, };

/**
 * A lesson in the list of them all.
 */
export type ListedLesson = { id: string, name: string,
/**
 * The name of the run of lessons that it belongs to.
 */
course: string, title: string, done: boolean, };

/**
 * A step in connecting the player's mailbox. It is answered with what they should know of their provider. The
 * page cannot name a password command, which would let it run anything.
 */
export type MailboxCall = {
/**
 * With none, the mailbox is forgotten.
 */
address: Address | null, imap: string | null, smtp: string | null, user: string | null,
/**
 * With none, nothing is tried or saved.
 */
password: string | null, };

/**
 * A public happening that maps draw and simulations count.
 */
export type Mark = { "Moved": [Seat, Array<AreaId>] } | { "Changed": AreaId } | { "Battle": AreaId } | { "Played": string };

export type Move = { seat: Seat, from: AreaId, to: AreaId, course: Array<Point>, };

/**
 * A backup that is ready to be written.
 */
export type NewBackup = { text: string, games: number,
/**
 * What could not be saved from the store, a sentence each.
 */
notices: Array<string>, };

/**
 * What the player should do now.
 */
export type Next = { "step": "join", seat: Seat, } | { "step": "look_on" } | { "step": "decide" } | { "step": "change_places" } | { "step": "switch", seat: Seat, } | { "step": "send" } | { "step": "receive" } | { "step": "await_answers", seats: Array<Seat>, } | { "step": "end" } | { "step": "reveal" } | { "step": "await_keys", seats: Array<Seat>, } | { "step": "audit" };

/**
 * A game in which the player holds no seat.
 */
export type OtherGame = { ruleset_differences: Array<string>, game: Hash, title: string, scenario: string, entries: number, turn: number, waiting_for: Array<string>, over: boolean, result: Ended | null,
/**
 * One for each seat, in order.
 */
players: Array<SeatHolder>, format: number,
/**
 * `None` in format 1.
 */
dates: Clock | null,
/**
 * The seats that the others have gone on without, by a vote.
 */
dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>, };

/**
 * The time allowed for a hand-off. A log has it in seconds.
 */
export type Pace = number;

/**
 * A claim that the pace was overrun, with the dates that bear on it. Scripts read it as JSON.
 */
export type PaceClaim = { seat: string,
/**
 * The seat that the rules waited for, if any.
 */
against: string | null,
/**
 * The entry that it was made on.
 */
after: number, date: Time,
/**
 * When the move passed to that seat, by the word of the one who passed it.
 */
since: Time,
/**
 * The date of the next hand-off, if one came.
 */
answered: Time | null,
/**
 * Whether `date` is past the pace, counted from `since`.
 */
overrun: boolean, text: string, };

export type PageView = {
/**
 * A practice game's name and level.
 */
practice: string | null, level: Level | null,
/**
 * One frame: the position, with the traces of the latest moves.
 */
now: Reel,
/**
 * The position before the first thing that the player has not seen, and after each step since.
 */
lately: Reel | null, constants: Constants | null, notes: string, orders: StandingOrders,
/**
 * A name for the log as it stands, which a request can insist on.
 */
position: string,
/**
 * The seat whose view this is; `None` for an onlooker.
 */
viewer: Seat | null, stage: TurnState, next: Next,
/**
 * How the game ended, or who it waits for once the player's forced steps are taken, as a sentence.
 */
standing: string,
/**
 * Whether every seat is played here, so that nothing is ever sent.
 */
alone: boolean,
/**
 * For solitaire, the opponent's level.
 */
solo: string | null, can_undo: boolean,
/**
 * The seats that are willing to stop with no winner.
 */
would_stop: Array<Seat>,
/**
 * The seats that have voted to go on without the one to move.
 */
would_drop: Array<Seat>, take_back: AskedTakeBack | null,
/**
 * Whether the player could ask to have their last move back.
 */
can_take_back: boolean,
/**
 * Whether the player has handed the seat over, and the substitute has yet to take it.
 */
handed_over: boolean,
/**
 * How the pace stands, as a sentence.
 */
time_left: string | null,
/**
 * Whether the seat to move is past the pace, by this machine's clock.
 */
overdue: boolean,
/**
 * How many of the others' documents the player has not been shown.
 */
unseen: number, did: CommandResult,
/**
 * What the player's forced steps will add, once they are signed.
 */
foreseen: Array<Passage>,
/**
 * All that is signed.
 */
story: Array<Passage>, goals: Goals | null,
/**
 * What is coming, a sentence each.
 */
forecast: Array<string>,
/**
 * How the battle is likely to end, a sentence each.
 */
battle_outlook: Array<string>,
/**
 * A few lines on each area of the board.
 */
area_notes: Array<Array<string>>,
/**
 * What the player should know besides, a sentence each.
 */
notices: Array<string>, game: Hash, title: string, scenario: string, entries: number, turn: number, waiting_for: Array<string>, over: boolean, result: Ended | null,
/**
 * One for each seat, in order.
 */
players: Array<SeatHolder>, format: number,
/**
 * `None` in format 1.
 */
dates: Clock | null,
/**
 * The seats that the others have gone on without, by a vote.
 */
dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>,
/**
 * The seat whose view this is; `None` for an onlooker.
 */
seat: string | null, seats: Array<string>, my_move: boolean,
/**
 * How many of the player's entries and closing statements the others have yet to be sent.
 */
unsent: number,
/**
 * How far their last turn has got; `None` if nothing of theirs has to travel.
 */
delivery: TurnProgress | null, reminders: Reminders,
/**
 * `None` unless the game travels by relay.
 */
relay: RelayStatus | null,
/**
 * When the game last changed hands here.
 */
since: Time | null,
/**
 * `None` if it is carried by hand.
 */
route: RouteAddress | null, away: boolean,
/**
 * It changes when the notes do.
 */
notes_changed: string,
/**
 * The game that was started as this one's rematch.
 */
rematch: Hash | null, question: string | null, detail: string,
/**
 * Of two captions for one verb, the first counts.
 */
captions: Array<Caption>, choices: Array<PlainChoice>, choices_complete: boolean, };

export type Pairing = { words: string,
/**
 * `None` if no log of it has come.
 */
state: string | null,
/**
 * In the order of the title's seats.
 */
names: [string, string], fingerprints: [string, string], };

/**
 * What one document of a log did.
 */
export type Passage = {
/**
 * The entry's number, from 1; `None` for a remark or a closing statement.
 */
entry: number | null,
/**
 * The turn in which it was made; 0 during set-up.
 */
turn: number, seat: Seat,
/**
 * The narration, a sentence a line. Mere housekeeping may have none.
 */
lines: Array<string>,
/**
 * Table talk exactly as signed: hostile text, to be marked as talk and escaped wherever it is shown.
 */
say: string | null, marks: Array<Mark>,
/**
 * Its signer's word on when it was made.
 */
date: Time | null, };

/**
 * One of the things that a player points at to make a choice. It serialises as `{"verb": "move"}`.
 */
export type PickOf<Place = AreaId> = { "verb": string } | { "from": Place } | { "pieces": Array<string> } | { "area": Place } | { "cards": Array<string> } | { "option": string };

export type Place = { id: string, name: string, at: Point,
/**
 * What each border is called, and the id of the area across it.
 */
borders: Array<[string, string]>, };

/**
 * A [`Choice`] in the words that players type.
 */
export type PlainChoice = { do: string, picks: Array<PickOf<string>>,
/**
 * What it costs and what comes of it.
 */
effect?: string, };

/**
 * The player's part in a game.
 */
export type PlayerStatus = {
/**
 * The seat whose view this is; `None` for an onlooker.
 */
seat: string | null, seats: Array<string>, my_move: boolean,
/**
 * How many of the player's entries and closing statements the others have yet to be sent.
 */
unsent: number,
/**
 * How far their last turn has got; `None` if nothing of theirs has to travel.
 */
delivery: TurnProgress | null, reminders: Reminders,
/**
 * `None` unless the game travels by relay.
 */
relay: RelayStatus | null, };

export type Point = [number, number];

/**
 * What became of one game in one file. Just one of the last three is there.
 */
export type Received = { name: string, taken: Taken | null, stranger: OtherGame | null,
/**
 * The seat that it hands over, if it is a hand-over file.
 */
hand_over: string | null, error: AppError | null, };

/**
 * It holds nothing but the scenes and passages that it is given.
 */
export type Reel = { views: Array<string>, values: any[], frames: Array<Frame>,
/**
 * The drawing of each sort of piece, badge and marker that it shows, by name.
 */
legend: { [key in string]: string }, };

/**
 * How one relay is doing with one topic.
 */
export type RelayHealth = { url: RelayUrl,
/**
 * Whether it has been read, and has all that there is to publish.
 */
in_step: boolean, trouble: string | null, };

export type RelaySettings = { relays: Array<RelayUrl>, source: RelaySource, };

export type RelaySource = "built_in" | "chosen" | "environment";

/**
 * How a game stands on the relays. Scripts read it as JSON.
 */
export type RelayStatus = { relays: Array<RelayUrl>,
/**
 * When the player chose them, or made a new link, in seconds since 1970.
 */
chosen: number,
/**
 * `None` while the player is still making their turn, or has signed nothing.
 */
turn: RelayTurn | null,
/**
 * Whether a seat is free, or no other player is known to have the link.
 */
needs_link: boolean, };

export type RelayTurn = "waiting" | "on_relay";

/**
 * It is kept in one spelling, so two addresses of one relay are equal.
 */
export type RelayUrl = string;

/**
 * The cure as data. A hint says it in words that suit any face; the terminal adds what to type, and the page a button.
 */
export type Remedy = "confirm" | "confirm_latest" | "restore" | "receive" | "look_again" | "join" | "ask_again" | "add_pieces" | "ask_for_whole_log" | "choose_branch" | "update" | "empty_store" | "restore_key" | "repair" | "make_key" | "take_seat" | "name_side" | "send" | "undo" | "reveal" | "verify" | "export_rules" | "receive_unnamed" | "receive_branch" | "restart_practice" | "name_folder" | "sync_in_terminal" | "send_file" | "choose_relays" | "set_up_mailbox" | "name_servers" | "readdress";

/**
 * Scripts read it as JSON.
 */
export type Reminders = {
/**
 * An offer to stop waits for the player's answer.
 */
offer: boolean,
/**
 * A request to take back waits for it.
 */
take_back: boolean,
/**
 * Another player has voted to drop the seat to move, and this player has not.
 */
vote: boolean, unread_talk: number,
/**
 * The player has left orders, which will be played for them.
 */
orders: boolean,
/**
 * The game is over, and the player has not published their key.
 */
key_owed: boolean,
/**
 * The game came from a backup, and may be behind.
 */
restored: boolean,
/**
 * Only the start of the turn that the game waits for has come, as when its file is cut short.
 */
partial: boolean, };

export type Restored = { fingerprint: string, games: number, errors: Array<AppError>, };

export type Round = { games: Array<Pairing>, bye: string | null, };

/**
 * How a game travels by itself.
 */
export type RouteAddress = { "by": "git", "path": string } | { "by": "folder", "path": string } | { "by": "relay" } | { "by": "mail", "path": Array<Address> };

export type RowVerdict = "valid" | "clean" | "unaudited" | "cheated" | "unreadable";

/**
 * A place at the table: an index into the title's list of seats.
 */
export type Seat = number;

/**
 * A seat, and who holds it.
 */
export type SeatHolder = { seat: string,
/**
 * The seat as it stands in a sentence, after "the".
 */
side: string,
/**
 * What the player likes to be called: hostile text.
 */
name: string | null,
/**
 * `None` while the seat is free.
 */
fingerprint: string | null, };

export type SeatOption = { id: string, name: string, token: string, };

export type Shape = "Square" | "Round" | "Diamond" | "Shield";

export type SharedLink = { link: string,
/**
 * As SVG.
 */
qr: string | null, };

export type Side = { name: string, token: string, shape: Shape,
/**
 * Colours are written `#rrggbb`.
 */
fill: string,
/**
 * For whatever is drawn on the fill.
 */
ink: string,
/**
 * For lines and words on paper.
 */
line: string,
/**
 * The ink and the fill among a terminal's 256 colours.
 */
terminal: [number, number], };

/**
 * What has happened on one.
 */
export type SocketEvent = { "is": "opened", socket: number, } | { "is": "text", socket: number, text: string, } | { "is": "closed", socket: number, why: string, };

/**
 * What the client needs done with a WebSocket.
 */
export type SocketOrder = { "do": "open", socket: number, url: RelayUrl, } | { "do": "send", socket: number, text: string, } | { "do": "close", socket: number, };

/**
 * What whoever holds the sockets is to do.
 */
export type SocketWork = { orders: Array<SocketOrder>,
/**
 * When to call again if no socket speaks, in milliseconds. `None` while there is no relay to speak to.
 */
pause: number | null, news: number, };

export type Stage = { title: string,
/**
 * The left, top, width and height of the board.
 */
sheet: [number, number, number, number],
/**
 * Two SVG elements to lay one on the other: the printed land, and all that can change or be pointed at.
 */
land: string, map: string, areas: Array<Place>, seats: Array<Side>,
/**
 * The meaning and the drawing of each sign on the board.
 */
legend: Array<[string, string]>, };

/**
 * The orders that stand, and those that could be left.
 */
export type StandingOrders = {
/**
 * Those yet to be played.
 */
answers: Array<string>, ceiling: number | null, if_challenged: IfChallenged,
/**
 * What will be done and what will stop it, a sentence each.
 */
words: Array<string>,
/**
 * Every answer that the seat could come to give in this battle.
 */
offered: Array<string>, };

/**
 * Where a study begins, and how it has gone. The same line always leads to the same position.
 */
export type StudyLine = {
/**
 * It begins just after this entry, or else where the game stands.
 */
entry: number | null,
/**
 * Whose hidden values are the real ones, as a replay's views are named. The others are guessed.
 */
view: string | null,
/**
 * It steers that guess, the draws and the bot.
 */
seed: number,
/**
 * Every decision so far, the bot's too.
 */
moves: Array<string>,
/**
 * The seat that the player moves. With none, it is that of the view, or their own, or the one to move.
 */
side: string | null,
/**
 * With no level there is no bot, and the player moves every side.
 */
level: Level | null, };

export type StudyPage = { moves: Array<string>, is_guess: boolean, result: Ended | null,
/**
 * The end of the story, which the latest action added.
 */
news: Array<Passage>, viewer: Seat, now: Reel, story: Array<Passage>, goals: Goals | null, forecast: Array<string>, area_notes: Array<Array<string>>,
/**
 * Only if no move has been made.
 */
constants: Constants | null, question: string | null, detail: string,
/**
 * Of two captions for one verb, the first counts.
 */
captions: Array<Caption>, choices: Array<PlainChoice>, choices_complete: boolean, };

/**
 * A seat that changed hands.
 */
export type Substitution = {
/**
 * The substitute's first entry.
 */
entry: number, seat: string, from: SeatHolder, to: SeatHolder, };

/**
 * What anyone may know. Seats are named as they are typed.
 */
export type Summary = { game: Hash, title: string, scenario: string, entries: number, turn: number, waiting_for: Array<string>, over: boolean, result: Ended | null,
/**
 * One for each seat, in order.
 */
players: Array<SeatHolder>, format: number,
/**
 * `None` in format 1.
 */
dates: Clock | null,
/**
 * The seats that the others have gone on without, by a vote.
 */
dropped: Array<string>, take_backs: Array<TakeBack>, substitutions: Array<Substitution>, };

/**
 * The picture on a piece or a card. Each is drawn in `render/picture/art.svg`, under its name.
 */
export type Symbol = "Infantry" | "Armor" | "SpecialForces" | "Militia" | "Irregular" | "Guerrilla" | "Sabre" | "Artillery" | "Fort" | "Decoy" | "Mask" | "Blast" | "Mine" | "Helicopter" | "Missile" | "Binoculars" | "Flag" | "Trail" | "Cards" | "Truck" | "Buckler" | "Industry" | "Harvest" | "Troops" | "Hidden";

/**
 * A lesson or a study, in the fields that the page draws a game from.
 */
export type TablePage = { viewer: Seat, now: Reel, story: Array<Passage>, goals: Goals | null, forecast: Array<string>, area_notes: Array<Array<string>>,
/**
 * Only if no move has been made.
 */
constants: Constants | null, question: string | null, detail: string,
/**
 * Of two captions for one verb, the first counts.
 */
captions: Array<Caption>, choices: Array<PlainChoice>, choices_complete: boolean, };

/**
 * Moves that all agreed to take back.
 */
export type TakeBack = {
/**
 * The entry that did it.
 */
entry: number,
/**
 * Whose moves they were.
 */
seat: string,
/**
 * The entry to which the game returned.
 */
to: number, };

export type Taken = { game: Hash,
/**
 * How many passages were new.
 */
news: number, notices: Array<string>, };

/**
 * A time in UTC, to the second, from 1970 to 9999. It is written as RFC 3339 has it.
 */
export type Time = string;

/**
 * What a new game of a title can be.
 */
export type TitleOptions = { id: string, name: string, seats: Array<SeatOption>, scenarios: Array<string>,
/**
 * Those of its solitaire opponent.
 */
levels: Array<string>, };

/**
 * Something `rules TOPIC` can look up.
 */
export type Topic = { name: string,
/**
 * Markdown that also reads well as plain text.
 */
text: string,
/**
 * The card that goes by this name, if one does.
 */
card: CardFace | null, };

/**
 * A turn that is ready to leave.
 */
export type Turn = { game: Hash,
/**
 * A name for its file that neither another game nor another player's answer will have.
 */
name: string,
/**
 * Whether it is the whole log and nothing else, as the game's own file is.
 */
is_log: boolean, text: string,
/**
 * The messages for a chat, which `text` has one after another; none, for any other format.
 */
pieces: Array<string>, };

export type TurnFormat = "log" | "armour" | "pieces" | "mail";

/**
 * How far the player's last turn has got.
 */
export type TurnProgress = "unsent" | "handed_out" | "arrived";

export type TurnState = "decide" | "owed" | "waiting" | "exposed" | "over";

export type Upload = { name: string, bytes: string, };

export type Via = "git" | { "folder": string } | { "mail": Array<Address> } | "relay" | "new_link";

/**
 * A game's id, or a practice game's name.
 */
export type Which = Hash | string;
