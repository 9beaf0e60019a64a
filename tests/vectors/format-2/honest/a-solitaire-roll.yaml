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
cut: A2C96xMSE+BPzntuhC7eMYOjb9YwadoQC8VF10KQYDk=
sig: w6Aw0vl6UkrnsY4pDkFlNneI98CmtcjU94ni+F6Mh1Ew4wtxn64umSQhTZ6zD+q4BHjzRL18R3SmU9A4fvwNBQ==
---
entry: 4
seat: north
do: pass
prev: LcntaB+XrZ6QeOX05boXqoBYkK7VJNoFn8ZxCQq0AWc=
sig: 2F8mVZcI08Ia4O/fvXhJR7uNh5Uwi1CX5vYummegHDPrkXn2oKwl4sMyWY2e4jntRrZbpPt0rljzYh8raxaiCQ==
---
entry: 5
seat: east
do: pass
prev: Cfy7syfKwdmUgRalFzq4J/cA00VdA6U9lGk/IVxm0So=
sig: xo/WIb0UHFpWrR1Xm3RXsrrkffZfMu4HmWS6tHu16FAHi1Y2DyNKlO7OwSd3PUqvBREtQnXZFtsh/TRBvRolAg==
---
closing: reveal
secret: 9BE7E9JHhUcuAacTt29V2foj2uUlYGvRdQugap3XQBo=
seat: north
game: SHBBYZqlIMOsmssRhktRRr9ydUERi5kWDjygQyMaqSg=
after: 5
date: "2026-03-01T18:05:00Z"
sig: yemiP/T5ippdpsZMur4KeOzkYLHx7Z9FeL6fZA/RGSfYjOJf8mRHUwMEvJm7eN7BYjYyt9ikxQaP+CGFGT3IBg==
