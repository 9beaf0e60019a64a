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
invited: aa52-41c8-ffc7-464f-ab13-90a1-eeee-8165
sig: zcLzQijTgwoGHL2NwbrGj+e6slPdyBBb9rTf741AKtqewi6L69A37GrYFy7MNmbUG0hVfP2sk8IBhY7/wKT5CQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: vCcFsVSUsfYAmLczd9NyjyZmNHg0PLFXsJu0U38Lnyo=
salt: PDxhZd2OLJIrh/+EiF4hzT52w/K+OK98kjlMevH3IQ4=
lock: yGsw/oK1z2hXnpdc3FNFxVWKpWfePTHb4305SRKuQps=
joins: 8WEdP76SNhoGHHvTwKH7svyMgjZ06lhdbg0YJe21waA=
sig: YebWyojFU8wm82duZyHkaaVRZR6otLBs2QhUfvhwQG5Rm+YGdUVXexEEOUHS7WlWIMSjnZPQEvojyAeYlwLzBA==
