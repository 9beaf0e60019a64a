---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: HRsTtknHrNns50iG0Y6xXo2lcT4a96UFgiSTFg+ucaw=
salt: yq/xCdEmq6Eww+OIq8jOLAB3Yg/sql0qhV0C8LQg1k0=
ruleset: '{"cards":4}'
sig: Pdvcwe2C/Zh1W1TJNwR5ZVce3GY62rf+GOPfTpT0uQM1D0B2mtFkeWQ/gHKw91KdrEByq8Tg18OXWWZpldD1AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 4nYvMxMVP6aeliaIhLpE9geXSaiSqw6hKixIsuiVRiU=
salt: 0NlZp3SR+bnhfX6a5DHczUQFH6g7r+G/mtymhZzYJys=
joins: oG9GTRpz7u92GO2/pLomg3treIsH+K4FAuTLh4y3pJk=
sig: QRA/PQUPITh0r9u/HwnzYsnqaQgAEpEc4slcnyV6cOadRyuM+/OQ6eu142zxkEVw6BMhluoZwlq9ICUPRqtUAA==
---
entry: 3
seat: north
do: bid
prev: Mzst//yoR/VKOkfWvKrdT0qdyeia7D0foSsJCx/JiZU=
tokens: 0DFMDO3OE9ipI6WXbES2JaTSLjg7YjAk1ZTNmPspMw4=
sealed: RSMuTARtlXG+CrbU/iQd7rCOSHOM8eoDn/ostwHiCmSNDfSPdPJ2KAVAAP+h6zXYqwCJhgGbRuMvZkB3wHGygq3ujocvn+LUaw==
proofs: AAABAAK8Lf9vELv8z2l1NQfcyTM51iWnxB7ldBLalzeU+izvAtWjcRwVTr9KNalF8W6yi1+aFUk2NkoZH1A/KmvB0HkHUBbA0zxJerjW05F8YxuDBNlIBZBfBPM9K4EEw8OIcws2kwyzkUAFhm1M1MY/Mq503CDfLjJSTXCYKB5nsTP6BCQt69oitHmk36ZUi9+Av9JZKN5z3nfj/2eOhcjf700D2dJwU2xFsNsA0LCJ+31m9nGViOzHyEx5LTu/xkzYBQqXk+29JWvSe5OcfNQRVq2HnGbTIGMzJhh5qIs4sFrFCJyyr+drbmiHaDUSAtmRY6LMapG6AqKuIDXOt9vHG4I=
lock: HzXzXFtLYN8qU5lDus1CDdphfob1BHT37D5sH/l/p08=
say: null
sig: OqCAyDo6WnfumXy9CyqbRJOits/j4sA6MtCWmYjE91+OGLK6WxZNMVPufj1SjTtwI6nEr58VM063xdiB0ywfBw==
