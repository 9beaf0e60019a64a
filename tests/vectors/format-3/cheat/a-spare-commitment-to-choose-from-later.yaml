---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: uqAxuuPzCyk0fC5oZFz3VUjBgCjMwmeVUZV5olMnQyw=
salt: IcHRgD1L9Bk7R3wbEBqTpA1XaC/hvL+HasQCyY56H00=
ruleset: '{"cards":4}'
sig: eYsowS7KP588vQySkEQPPVnpsmD70IcTaOfapvkSdWxCUmtDf2iNPkkH0w3s0DvYH6tdaFO+4mLA8HZc6Ut+AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: UU5c8xuxwIc958QU01IdCQ+fiW8bfKkJ3xkjWDjXO5Q=
salt: 5ag93nsKEjukY4EjzV0crErsRtDMalB3E3MAWYnGEzc=
joins: 3dSawyc5Cz7ciYwT1x8D6WmXUCOZs9qr6f5DkapFA4M=
sig: 16jKtbmfUE2Sby7kWpYV/vebHsSZMn7VQ1wxJctVAhdrZyigtemOxeBfe1r88RleaEgaC38RHG/yr3AE9JycDg==
---
entry: 3
seat: north
do: bid
prev: 7j+22ZQ4sJYyohfRW2cviRjSAzLVA5pDpurXTZ0qCVs=
tokens: BnEazZY6MAlp8pRWyAnTmUswUEKWYco432YoA2o+/iYGcRrNljowCWnylFbICdOZSzBQQpZhyjjfZigDaj7+Jg==
sealed: b3ICAvWhSZ07acslMkrSnmOLMrQm+YK+bvOSduSp55f6XWyyPdcsGHL8WgoFzpCGE+1WZS+9hDAN8jYuOIShWMkNWI77Yj+REg==
proofs: AAABAAsNuEM8sBR3JGtwNj6x1z/da9tGuHXR/hlzzkTPvuEaA9q94261nA3Ub0Z7qq8hrCQKUSQQ1yXa6/0C1ADkK9QA+8uVTqwAqz3VAxmptyZ8gzpIdMumlT7kumTnTUInaAn4g7OyOMcF62wPk++WEZntaxt80aBdvrw7CDE/Rxz/C2LYoMOxaR70Z7M0Kja1hUyt4ACF1mQ8xeC/H2gFHiMN0xD1UIvG1lZuIt8egw7NDlJljhF5GU3I0EdSRLnGjAsHfzSSOV29WVHfLuvYd9QmMRZ5Oay/X4U7Ol4B7ToJDH+dnfUpNs8Z7iMtAccWUlkD/E+LV+wyM+kBSomUzpU=
lock: /4qvGWdX48DMI90EX8VtuIpZKqMzv8roRM3s/nScY+M=
sig: F5/c/uVmVe+OW7KAs4Z+2LPMfGQqiNSCd2oBPkWvSYqViR8EmJwocLuEI9AU84BM7eO0kSm49qQ2Aucf/N8mAQ==
