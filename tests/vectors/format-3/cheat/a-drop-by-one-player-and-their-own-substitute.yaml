---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: QkyHXM2qwqzxemSiupQCTldOarh8dmVFv0hO1c7eijE=
salt: XYLDMWn3IiC4UjoHjegAdFwKGnNryzDgS/G2X+FY6oA=
ruleset: '{"cards":4}'
sig: 2F6wW4aEGSb/vDwg9jF3MXPgC5j7obWOoPBUvP3Gm4DFZ1yJoBD8RMZi7vDXKai1YMCV2LnziVn4ENmHzfR9BQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: QkyHXM2qwqzxemSiupQCTldOarh8dmVFv0hO1c7eijE=
salt: kYafn/JwYHOEKwF+tKXjtOA3YbE8I7puHAy7efESFBY=
joins: UCxTaUEL9V4jrg1chsee0+OCIsoFsb8HRrLcfhKVVGE=
sig: maHnAd61ggSPoTVxFTg54I7x4C1kSF6BlyAbXNF9c9mppLiq2oBQAnt6i255r3x9Nzt7WBNGBywleC/LZAnlAw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: go7AjlXAsKakTs384h+tHYhch+z3gbaQrbxVS0ZjQ9g=
salt: IhhB5MpOclKsZLVyt8OzuIneuEKZ+plfvrnl2CkM42A=
joins: UCxTaUEL9V4jrg1chsee0+OCIsoFsb8HRrLcfhKVVGE=
sig: 1IJQJ2V1umO6PZooGKdKF0H8aaa1fbBYuGJ7DBrhlXxngTUCCCdbwWSk0TRuB2iHx78tdtbg8g6FRyUM/JbRCg==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: QkyHXM2qwqzxemSiupQCTldOarh8dmVFv0hO1c7eijE=
salt: uAxBmTIfz9FNoaJY7xOg6xzlyB1EyKG8qXORxZZDgKc=
joins: UCxTaUEL9V4jrg1chsee0+OCIsoFsb8HRrLcfhKVVGE=
sig: Y9CfO33pK61PqF1AGaGe6aY176wA4eFs5QXmweDvx+TSvrwxqBbMC44gtm9oP8JJMuj+TYWyV+smV75SPLy7Aw==
---
entry: 5
seat: north
do: take-over
prev: KL+KUNWiUbjnla94MQdz0HUIiaf5Y6RjDpzj9yAt7kg=
lock: IVBS5O9TnwbZeOaJbn6OUhIGqRFImiW5ve5qDRRholA=
key: P/MKw7qVIo9x0MRJNdzHjvG9/YQuXMmyqKcdTNknfYk=
name: Sub
pass: czwPWeQD/1qcf5SN6PovgNcACz4UMqtCwcK/XhWgh/c=
permission: c62nFR+1jK75sLCdzaHz5eZl/hV8WI0y50HYZvSo0VocpXYeA3IkZ4cw6g6s9+bILm3cjZmftNusH5/QZzcVCQ==
acceptance: jWb3Q5uCD4JEYcwOfQUEUi367WBtFKM9NcyanZwpD1HnLD3pM3eja0GspxFnRqUSbf/cJLuP2TqKm8I3yGvfBg==
wrapped: zEEvx8N6yJXHy7UMWtTcSwQYQwSQ3RBQE5h6EBnEOos=
sig: NTxBzfcOdbDI7J1N1nmOJ8wI4ByRNdVUfwe1ZFgvQi+KGkGx0vu2aNey4iLiNq9B8gHjxKsW4NkDYIt8LyZHBA==
---
entry: 6
seat: north
do: pass
prev: Q18Zztq5Zz14XPblZ2Bris//0Bgaw0ZTtZR7xkfOZsw=
sig: +1ry7ZuGl/xvTSgfh++qfi5DQeHi9oERILkjADyZH5FZrLBccZbBVRkkttTyOGRazZj8umK1NlcGuJ6G2nkUAg==
---
entry: 7
seat: east
do: pass
prev: Bb8KfN3mfBD1vGCHM7cr5KpxpFQIFAJUmMiND0FSZtc=
lock: aj6+09ZGG3q+5jZn120A0AUChjTsuYRv7QB7nvrfuQY=
sig: snEz49aqWgcqZeOa3ErTZV1q9okJEyWhZJ+cNKAdoWvXQAVnb9VsZfZLT07/3vGlwpk/Hrl4YXqMpB7fKGmMAg==
---
entry: 8
seat: west
do: drop south
prev: +XMNNMOTjtx47YbFnGrTm2MiZy6vw2MpZAkW6l+ljrU=
lock: 2UYF/lFjcbmFpd+J/FYD3FL7luWSaCUfY73ea7W15ag=
consents: ADmPJ/zqi7dp2ifD54L2DTNEaUwbrlal2IunrOgHd+qsw3zsJOA/F7AVNz2qYgmc8qHMFMo600bR7DUClh20RA0BOwrHGpc8I0YMDX808X2tJTm/ZzoLtrCkba0uUPCTeQSep1ATkrOalZcBJCBiDH4iWxW9ReEcgrsFc4BS4heeBQ==
sig: MZzojoaaAGa1Qr0Za0z/dPm9t/AwiMIFw0olf/Wq4pC0kPqEd99cXBVa8NpQx7uKHNNMDlj189fojZ24O+EeAA==
