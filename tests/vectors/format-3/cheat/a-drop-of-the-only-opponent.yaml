---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +93IfhCPmJk+J7CoVb2qxoIU6vu766yJtSE7wlBrPaA=
salt: 5J1afXFLhJNlkRe27A/ZeQM1oRK5F1hY01kda/qO2XI=
ruleset: '{"cards":4}'
sig: 1PzqXQo3q+aXW/XzslJNGUfEJWaEwlfFOk9BxzEmEXy3d9HtWBTyUUnTBZ6kJfMeTdAkERaaIXc7YVDUX+v9AQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: NKvsJLMO0ZPtFUK5W9YQSCKj8WXs5Zfw2ek7RL3nEd4=
salt: MiYj9nPN0r7dWppDjXy5ntm2uaCPwL2KG+/cUiC5vuQ=
joins: 8ejZ1ZxtET2WtTJpJP3eFniGygN9Kudzr794GCa7KMo=
sig: QweyhujaYg8iW2Qfq9joU9DDJnorE1RG5+oXnHRV6CfwUE82E0ucuFDRGbUhUvIZko3Fv2L4iFrxkbEXEs5SAw==
---
entry: 3
seat: east
do: drop north
prev: jQxdj2gbtaajsQJko+MJDzjEf2+O2M9UZQWEym6ZE4o=
lock: xrwbX5atFPRqwZcM0YQyDZAF3tyK8+YKvCRZj+7byzw=
sig: 2NwG4XZFybSAqlf560mOo41AKaekF9RaGM6c6xCBSNvDL17sCLJ4Sg4RCoyXeIzgwePIog6Ft1+ykpcmIifLBw==
