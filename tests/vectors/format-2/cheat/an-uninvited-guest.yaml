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
invited: dad7-4024-48be-5290-9fb7-5161-0eb5-b73f
sig: U0ClMfTxOWzy0YzZ+3d+643fbBkcG8qBrN4HcnG2ftOpbfX4pIbZGXx0xSfdzM1BZOtlYzIYomd4eEoBcGvfDQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: vCcFsVSUsfYAmLczd9NyjyZmNHg0PLFXsJu0U38Lnyo=
salt: PDxhZd2OLJIrh/+EiF4hzT52w/K+OK98kjlMevH3IQ4=
lock: yGsw/oK1z2hXnpdc3FNFxVWKpWfePTHb4305SRKuQps=
joins: KpYMW2WqZ13cSGiL6EWkA/KDNWWEO6aqYEP2M9izUvY=
sig: AGGJMrlDGiMlpxyHlpiUy6pugAAwZoQKLPnSwbiO3oQVdrUJ6Ak795wqi3m+CeY+oTsGGOGwrXmzfvEZyrE5DQ==
