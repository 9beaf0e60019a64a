---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +o8JJtvx93ThJHkdLebRvwPI7xrJKeQJymUDPZDLsGU=
salt: gyb1fGFRuMtk7OMzL579ZmDMqeWdF7k5Nia10JDnK6E=
ruleset: '{"cards":4}'
sig: Zp/PNPeinO28ZWLe6a3CvUeBc7KxsgV5wGkY3UhMNLcnUw+pIw3jnhPKjcXGDwIuq2q++ajleC9JWUqhZd6eDw==
---
remark: say
number: 1
date: "2026-03-01T18:05:00Z"
say: "Anyone?"
seat: north
game: 21Cse7z81rLe8qkRt/cITn1wmBKuF/dvR+mKguKFSvo=
after: 1
sig: 9X3Jgu9cxrvJXMoUGIml/28UKaEbZe8Pf4djwmkDTk1g2KI7xbm9KgDw2t4JI9ueprFZQhfDTp2FzS7gVaDvDw==
