---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: qokkjK02CaHwKIvWtgk3g1h+3wkJfJiBdQj+cxQDG50=
salt: nsENBidBFfwHj0sJ3xDSlfa1p2Z3+wgGVxkYwLkLr6k=
lock: +HeaiMchBgT1VgoNU4cbUDDPBG8oxdVSPnr1GOG80XM=
ruleset: '{"cards":4}'
sig: t6AgkyAtiqWJNyla7zHOulEFmEY6foU9KhUZwd7z5IGEfBMqLq8vabVwSGJzu8vF64W6ZicuQ3sDrQk39wv6Cg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: qokkjK02CaHwKIvWtgk3g1h+3wkJfJiBdQj+cxQDG50=
salt: WEZx4nhnxwZ/DDC4KxDI3VxwLaqeQ2e95axTxHKm088=
lock: //wBZZo5Wb5Y5Vs/3Y/AImAMxqUxeChZuzpxPGHt3PY=
joins: SHBBYZqlIMOsmssRhktRRr9ydUERi5kWDjygQyMaqSg=
sig: L8JVf9DSnSnWQGM4D6z2qe4NHqcHVKfOS9cp1avjcI64F9rENVSwKBj1ZMjnJv7/e+rWp/JK55Rtnm/ANe/hBA==
---
entry: 3
seat: north
do: roll
prev: iuPWnQqFaCqIGavfdhWnUz+K+eabi2ELo9K4+Wo4pKg=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: gea4QSO2CX2bmvC43msEtO7XR1k8XDpauV0+XKxqLhl5PI6wO3YoznvtRdfhs1dAl1huYrqeVTtOMgbb21TnDw==
