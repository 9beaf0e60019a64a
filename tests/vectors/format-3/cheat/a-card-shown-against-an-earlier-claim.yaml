---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: BlGTJmuNqoGWG0RNixnJjRXWY3bA+7OUbUKSpq3omlM=
salt: FAwYp2/JPMVViV1aGKy9+J5bg5wiB8cmpPqb+uf5IJA=
ruleset: '{"cards":4}'
sig: xBOGZzcZVX8r5VQlf6+KiztxZ/QyvoMAm/t3uUcHlvWyimDc1n99oCtw2snsvVCbF1LuYr8NGJrsymA+MFRMAQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 5WLuKKiDnFycVRByM1GCVPnE/HczR6FLgpev+gOQUyU=
salt: gxIHnS63KD2RCKYQ8cmB5M8w2S+NWf8puBqE57iFvwE=
joins: VbXqZG2BWbKweZDF3bbWsJNDYJ06/Xqf9Bh3dVBPg8k=
sig: K2fRaJSV9YGWOX15qDGsh7nwLayQ34HQ/v+y/KYqkWCAe/XRPDfvxZh4/qV5/0P0otq8Rq0jm6oZGOsbobCUBA==
---
entry: 3
seat: north
do: shuffle
prev: f1jWGemkMwBHMRvmrKr0wM6trrrV7QnwQV/CWw/qSAY=
tokens: nnPBf8wj8FfT4/qUevUgY+F/cqmSZKjC+7fG67MdKkra/7urpvYOoScjE2pApK6IKC9GW0NszrKDIIp+5uslIGxFBW203Ph5C74PRa2lx9Rdz9Tz3k/CZxlXCBrsPsxUtg2elro9YTxqBHfWrmbNvXcYMiv4ZRcZbFVV6fqN83g=
sealed: VNVKNtDCDwSa/OBr5PC7l/lqAzn6tnzGIi1HhKS2NCjoVYIhVOKNnkxcVgE/7acwMLXP06/2+zwrkWaKZQKO+PTe26fjg61LRyFPqA==
proofs: AAABAACg4hGYWvCU5T/WL9MJzJWyEPEdiUujyprQ2JGcmn2kCfbkPswPbdBLYCYNENlbEqLBdiqIw97uSNYcU8w596QP9ZyJbS0ub31PA0shjav6N2uNCPc4ZV/HetB90W39OAGtXMJJGSow1tPTUh1zE0vpHkQM/+WEOIeXEG7zKrZWBxVWWUb4cS2/X/ARXi4eMC4OaVwnNqufSLIb2CoROPEJ28IR9RZuEnGBo6aJ5f4TUMdKifjjb2drHMz25OTqIgo/qraUvZjd+Pz8skRTU+Xd99yfl9EWjD40fst05gHkDzdCkm2guACJ+efRux1++47PYPN2TXkdiwqUpwkM7FI=
lock: xyICqICCr6T0UvzmDTQbAdkp1Sfg3yeani6cd55UKA0=
sig: Blyuo0bKkCwPNfc8mLCmZpQ30ghUreuMUFgbZyfib5NmdjGaLcRQl6DhjXJkn3fy+niAXZadaRMAinlIm5K8Cw==
---
entry: 4
seat: north
do: brag
prev: I1D9o2PUIefAZp59Zi2LTvLpZBNJiH7nvO5rXJWl8LA=
proofs: AAABIAv5HYoMZHN4K7IJLvlsjB/XXJCZimpQo2SFYbl929TeDW77+z8hjMVY6RD5sdJDyZUqTIo10LvGOv0LY1/vpqkPs3dh2TR5AdDl+XenhkENAVqSt0+uaCnW56Z8XuZeuwOHUdIM7lVcR9FcigscHt4Ug7AKr4FoNAKC+Ce+kMkICCMASdWnvo/J+amuUsC/cfoORqYp2aL+L3ZVoj7OWmIF/E0nURcF38vljd6YV1woMv2kzJUOGgQmT9pDRbmmygiD2Uy/cfYazKaVXZf73g3Q1t1eKMoep11ZwbPKz9jgBiS9YfLmbVWTP0WIZigXsdzCcXxqFeDWWY5R5SEEfxEDaiyhsHPPsFDCewv80veB3VbTJtY73WkLgbasUOOx/Q==
sig: Fwc/jrV8NRmlnpr1P07YvXggZiK/PGt6FDJzK8rm3URdUyNQpYGnw3/U7UGqL5KWTA/ZBvOM3oUzzqKHlMhaAA==
---
entry: 5
seat: north
do: top 3
prev: C+xc0sMt5iKHxGzdSpdA9Ondd26wgOBJkL67Ar1iKZQ=
sig: beT4wrQsW+6ko+hK2hsqMzM5IMHOm77YP5VZIfpjK1PUnh9NqvlcGppcVjBBKAM/2NvVp+WhCx3phabRz1ppCw==
