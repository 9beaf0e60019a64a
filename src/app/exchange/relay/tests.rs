//! Couriers that hear of everything at the same moment, with a relay in memory and a clock that the test sets.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::app::{
    App, Command, Courier, Ending, GameId, GameView, MemoryStore, Millis, Push, RelayStep, ReplayCache,
    Scope, SocketEvent, SocketOrder,
};

struct Device {
    app: App,
    courier: Courier,
    is_open: bool,
    /// By socket and name, what each subscription asks for.
    subscriptions: BTreeMap<(u32, String), Value>,
    inbox: Vec<SocketEvent>,
}

struct World {
    /// The guest's desktop and phone, and the host.
    devices: [Device; 3],
    game: GameId,
    events: Vec<Value>,
    now: Millis,
}

impl World {
    fn new() -> Self {
        let relays = || Some("wss://relay.example.org".to_owned());
        let [guest, host] = crate::app::tests::seated().map(|app| app.with_relays(relays()));
        let choose = RelayStep::Choose { relays: Vec::new(), new_link: false };
        let game = guest.run(Command::Relay(choose)).unwrap().summary.game;
        host.follow_link(&host.read_link(&guest.link(game).unwrap().write()).unwrap()).unwrap();
        let phone = App::new(MemoryStore::default(), ReplayCache::default()).with_relays(relays());
        phone.restore("backup", guest.back_up(None).unwrap().text.as_bytes()).unwrap();
        let devices = [guest, phone, host].map(|app| Device {
            app,
            courier: Courier::new(Scope::All, Push::Settled),
            is_open: true,
            subscriptions: BTreeMap::new(),
            inbox: Vec::new(),
        });
        Self { devices, game, events: Vec::new(), now: 1_800_000_000_000 }
    }

    /// Every open device works before the relay hears any of them.
    fn pass(&mut self, millis: Millis) {
        for _ in 0..millis / 250 {
            self.now += 250;
            let mut orders = Vec::new();
            for (at, Device { app, courier, inbox, .. }) in
                self.devices.iter_mut().enumerate().filter(|it| it.1.is_open)
            {
                inbox.drain(..).for_each(|event| courier.hear(event, self.now));
                courier.survey(app, &app.game_list().unwrap().0).unwrap();
                while let Some((_, view)) = courier.work(app, self.now) {
                    view.unwrap();
                }
                orders.extend(courier.orders(self.now).into_iter().map(|order| (at, order)));
            }
            orders.into_iter().for_each(|(at, order)| self.serve(at, order));
        }
    }

    fn serve(&mut self, from: usize, order: SocketOrder) {
        let device = &mut self.devices[from];
        let (socket, frame): (_, Value) = match order {
            SocketOrder::Open { socket, .. } => return device.inbox.push(SocketEvent::Opened { socket }),
            SocketOrder::Close { socket } => return device.subscriptions.retain(|it, _| it.0 != socket),
            SocketOrder::Send { socket, text } => (socket, serde_json::from_str(&text).unwrap()),
        };
        let say = |socket, frame: Value| SocketEvent::Text { socket, text: frame.to_string() };
        let matches =
            |filter: &Value, event: &Value| filter["authors"].as_array().unwrap().contains(&event["pubkey"]);
        if frame[0] == "REQ" {
            let found = self.events.iter().rev().filter(|event| matches(&frame[2], event));
            let found = found.take(frame[2]["limit"].as_u64().unwrap() as usize);
            device.inbox.extend(found.map(|event| say(socket, json!(["EVENT", frame[1], event]))));
            device.inbox.push(say(socket, json!(["EOSE", frame[1]])));
            device.subscriptions.insert((socket, frame[1].as_str().unwrap().to_owned()), frame[2].clone());
        } else if frame[0] == "CLOSE" {
            device.subscriptions.remove(&(socket, frame[1].as_str().unwrap().to_owned()));
        } else {
            device.inbox.push(say(socket, json!(["OK", frame[1]["id"], true, ""])));
            for Device { subscriptions, inbox, .. } in &mut self.devices {
                let asked = subscriptions.iter().filter(|(_, filter)| matches(filter, &frame[1]));
                inbox.extend(asked.map(|((socket, name), _)| say(*socket, json!(["EVENT", name, frame[1]]))));
            }
            self.events.push(frame[1].clone());
        }
    }

    fn look(&self, device: usize) -> GameView {
        self.devices[device].app.run(Command::Look).unwrap()
    }
}

#[test]
fn two_open_devices_never_both_take_a_step_and_either_takes_it_alone() {
    for desktop_stays_open in [true, false] {
        let mut world = World::new();
        let agree = |world: &mut World, device: usize| {
            let app = &world.devices[device].app;
            app.run(Command::End { ending: Ending::Stop, say: None, confirmed: true }).unwrap();
            world.pass(1_000);
        };
        world.pass(3_000);
        // The guest is to move, so the ending falls to them as soon as the host has agreed to it.
        agree(&mut world, 0);
        world.devices[0].is_open = desktop_stays_open;
        let events = world.events.len();
        agree(&mut world, 2);
        world.pass(2_000);
        assert_eq!(world.look(2).summary.over, desktop_stays_open);
        world.pass(20_000);
        assert!(world.look(1).summary.over && world.look(2).summary.over);
        assert_eq!(world.events.len(), events + 2, "one has the agreement, and one the ending");
    }
}

#[test]
fn looking_at_a_turn_and_beginning_an_answer_publishes_nothing() {
    let mut world = World::new();
    world.pass(15_000);
    let events = world.events.len();
    world.devices[0].courier.open(world.game);
    world.devices[0].app.showing_news().run(Command::Look).unwrap();
    world.devices[0].app.run(Command::Auto { style: None, seed: None, most: 1 }).unwrap();
    world.pass(15_000);
    assert_eq!(world.events.len(), events);
    world.devices[0].app.run(Command::Relay(RelayStep::Release)).unwrap();
    world.pass(2_000);
    assert!(world.events.len() > events);
}
