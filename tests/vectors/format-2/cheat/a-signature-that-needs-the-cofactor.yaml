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
key: 7ch21oMf0hBdC0OJyi4oMWZGkokUbizgb67+mLIlSN8=
salt: PDxhZd2OLJIrh/+EiF4hzT52w/K+OK98kjlMevH3IQ4=
lock: yGsw/oK1z2hXnpdc3FNFxVWKpWfePTHb4305SRKuQps=
joins: 5IMLPmUjvuyK3By64XGzeo+ZhVPUqvu6rWZJmrGjl7U=
sig: 6bL+mBWH765kePSLofpgzsYSbQ4m3ecqCiT2QNzXg+UHArICAlKf6l59aXQUkCfj/qtq9S/wXDq3MON13r35Ag==
