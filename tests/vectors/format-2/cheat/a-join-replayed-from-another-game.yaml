---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: iybyaBFXOAPLtMyAD9Oc10NUcTHa6TMLd7rD19P10bE=
salt: iciGn2ZgiE6J5EJNgZtdsfVx8DLbK/KOUI5/79C0g4w=
lock: a0mQcKmv41b9+lsxtSCWDMgToxkt5W8TYXpaEThoN+o=
ruleset: '{"cards":4}'
sig: fN7kAcjdbaqA3vNDJzUu3TdJTc4gIQfynm0QU5KNj3Y0zLfX9LDMGl3l6Hrje8e25gijtjj2fu1HsraVQHXcAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: JkBAA+Ym9POB4tB6BbZBaKbHyN1RG3Kp9T10DnDc2tU=
salt: Wul8chOAQio7J/6dYLzXNkNr5A+Dxq9aUiwFEBdwRik=
lock: y5rglCdADdQ71Yl8T5JPTR5ZJHf4sFKv5ip6QEtkHUg=
joins: GMQXI5Hgv0y0DWyg5kDMlO0zdB848G+5C2sJFEx0uZI=
sig: KkiMGPeukVvC7K2r68RMHUMuHFpwUXM84g9fR1U2wCNIMQExhKJ/noMBtWc0DribhShhnUkHq/Z5HQ0H7Nw7Cw==
