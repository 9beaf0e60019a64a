//! What players may type, and what a log may hold.

use super::{DECLARATIONS, Game};
use crate::titles::hammer_sickle::Action;

fn reads(game: &Game, canonical: &str, spellings: &[&str]) {
    for text in spellings {
        let read = game.state().read_intent(text).unwrap_or_else(|why| panic!("{text}: {why}"));
        assert_eq!(read.write(&game.state().rules), canonical, "{text}");
    }
}

#[test]
fn loose_phrases_mean_what_they_say() {
    let mut game = Game::don();
    let loose =
        ["Attack the Don Republic with 7 troops from Tambov, led by Kamenev", "att from tam don all kam"];
    reads(&game, "attack don-republic from tambov with 7 under kamenev", &loose);
    reads(&game, "move 2 from tambov to moscow", &["move tambov moscow 2", "move 2 to moscow from tambov"]);
    reads(&game, "waive season", &["waive support this season"]);
    game.play(&DECLARATIONS[..2]);
    reads(
        &game,
        "support attacker from huliaipole with 3 under makhno",
        &["support the bolsheviks with 3, makhno"],
    );
    reads(&game, "decline", &["pass"]);
    game.play(&DECLARATIONS[2..]);
    reads(
        &game,
        "bid 2 with 1 train",
        &["bid 2 trains 1", "bid 2 and a train", "bid 2 firepower and a train", "bid 1 train, 2 firepower"],
    );
    reads(&game, "bid 0 with 1 train", &["bid 1 train"]);
}

#[test]
fn doubt_is_refused_and_never_guessed() {
    let mut game = Game::don();
    assert_eq!(game.refused("attack don 3 kamenev"), "say which territory the troops come from");
    assert_eq!(game.refused("attack don from tambov kamenev"), "say how many troops, or all");
    assert_eq!(game.refused("attack don from tambov 3 4 kamenev"), "that says more than attack can use");
    assert_eq!(game.refused("bid 1"), "not now: the Bolsheviks must take their turn");
    game.play(&DECLARATIONS);
    assert_eq!(game.refused("bid -1"), "\"-1\" is not a whole number from 0 to 255");
    for doubtful in ["bid", "bid 1 1", "bid train 1 2"] {
        assert!(game.refused(doubtful).starts_with("say how much Firepower"), "{doubtful}");
    }
}

#[test]
fn a_log_has_one_spelling_for_each_action() {
    let game = Game::don();
    let read = |text| Action::read(&game.state().rules, text).is_ok();
    assert!(
        read("bid 1 with 1 train")
            && read("lose 3 tambov 1 huliaipole")
            && read("show support=bluff firepower=0")
    );
    for text in
        ["", "bid 01", "bid +1", "bid 1 with 0 trains", "Pass", "pass ", "lose 3", "retreat kub", "show x=1"]
    {
        assert!(!read(text), "{text:?}");
    }
}
