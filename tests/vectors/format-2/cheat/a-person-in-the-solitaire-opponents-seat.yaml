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
level: easy
solo: east
sig: 8Qzo81VWCGwLmSE+oMQyaVaoby3nc22nCKTfv1JRtKtHq4oMr0TaB8JZMFjetEM5OHz0P3eyf6fDs8Xxzg44BA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: vCcFsVSUsfYAmLczd9NyjyZmNHg0PLFXsJu0U38Lnyo=
salt: PDxhZd2OLJIrh/+EiF4hzT52w/K+OK98kjlMevH3IQ4=
lock: yGsw/oK1z2hXnpdc3FNFxVWKpWfePTHb4305SRKuQps=
joins: R+MG+0u1GgeW5xXXuat8vjC2yeFomtTvaagM+woZqHo=
sig: +9jHd4L8Vp1syXB9aN42VypowO2Q9L8kka96bIEXuKzBy/vm96FumANcGdEpl36xunlE0Nd/UjXNUacmma3DBw==
