---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: L7Xvbl3gS0Vj8A+K2JMcrNwFgvsJFrffwLMB3e7Ik9A=
salt: PLha1LkIXsQKEviLXtSp1f7niYtaU7k6iPRIAa6PO7A=
lock: YC8k78dNKzDH6ctNMY/ntZ8Eg3JmABtG2UmGGWddq+0=
ruleset: '{"cards":4}'
sig: ItngJrkR6FQ5yinyPQjJjGikNT0g+hqKsdQ05svJaxfN9c5FFsEnjMJ+wi/Tx31/E/AMb/eCQiRixtq4/kWcDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: LjYs7D5qy5KCA1pnx/xIiRvDiTeBQsAhrKaYV73/z2I=
salt: vP+vFJc1owBAQ8BldllXy4hBUtVZV1FQN8j21oTmKOE=
lock: fSrRX/4mxGpuHjrXW8++fZnHGaZ9pNLCsxhxdAPfrpo=
joins: G2GaKY9hLch6RZtc7ubp4Wgrz0oJwGmz0aYtXBrFgUA=
name: "ééééééééééééééééééééééééééééééééé"
sig: dbnMn0rBOJ3Oq/ZVSoYhgEVBqJuP4xFRWQDNo32REn/sw4yCO3id96x7jHBaEVjzjYQxhrsaSGIx+S/dcUfiDA==
