---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: phGOsi7qlIX+KKZjzYiUW3+9Ncus55fjzo37FXasHb0=
salt: AcR7qj3N7IMk80qztU48S0GlUhXmKKkkvxAX/mXsCCI=
lock: RQcToycAqTm+jYVwWHInlPlZzVl+yE7U2E9Mpxcel4g=
ruleset: '{"cards":4}'
sig: Sh8N1OqBQrda78sa4VfsvFg5KAN8C5D8XxeuVeo/qYF1HHv6JdEIw8s+rA0KQCtPbaFTzZ9RiDoytDL+tHbKDQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: kocD8ggl8vSd0Gf5L2TaQWWadtmzgSc8OK8/BkNRQ00=
salt: oKnl0duf4d8fCJ6GxpeEawEWsFrOAxfC+BtD/dqofbg=
lock: 58ueNXOZTAvmihDcLY0jx0O5kutS35FYqnG6Gp3B1EU=
joins: N2xOfdTcpKujw3LxmZRCRp87WTmHc1ZWdT5FU388XTM=
sig: 5PqFXdKjGnopksHElpC/sUBlvsOP/NUXWnrzHvQcCzXodIR0J8kmomeAd01UGVhj9Px+VKo0RSmy9gcs4qGaCQ==
---
entry: 3
seat: north
do: shuffle
prev: pY4IDGvwrsnsF3gbWYlQGljvNIj8h7SxQnKYvsDckT0=
tokens: jOm+G6Rof3VYtJRCvJ+Pv9DcVQ/wbC+kdIU9RVA8m3F6gLB1Jg+kbfUmPqgfpskMFgmsCG3lIVFTcDXbXT3uWIa1wH/Pcri9kOucv9oAnThnhmB0ieqnHG/shS2gOg8/bJ2NeQYrjqfxoMTXUed3rF7JAwDLONz8WBMVvY1c6Gk=
sealed: Qs5KmT3m+yop89YYVfoYH4WkrR6oUQ7Vna+9wdUga9YHxXGknGJxROtG+3Dhy/j/pZNDiOAKij+1FINqgYpPWDTxZexeKHUV6073BQ==
proofs: AAABAAAtevhQY2vlIjPlX2TUuQN4kMZ4AmtGfRIBKXBaFiRMBY2U7ciP78LrHghKJ+emvykcPXcs9ScFBgrhCNbVWjoOn8223/hadxBrQf+pzkf/WxEvStOss9m13EzlmB7lewLMyYP1gOV1/Bf59BXhNrNyrvGaysqapF2dR05kUGjxBAxaKJnCpEmT7sXqUeE5rbp69AVtbaN3EsYDy/IztvIJPH+tx+3cur0eioV/8FwqEWAcOpaDQheK/JeOg7dIqQhGwXzpUJ5vL5V7i1PYUbDIfexg9YC4IBz9BvKw80PUC73CcqsxXGdUGO7s5OVbVM0z4YJJY9D8Qa+wDEH16nk=
sig: Rd6GslIt0/nF+eXt855DHLk4eUr4PZLQlO5OmdKFvxS2exS0vw3QqaMSQ+7E5Zdy8dZziXP+wkBACEg1YQITCw==
---
entry: 4
seat: north
do: brag
prev: zIxM5Po/ptGN5K/khtYFnBZwADgmg7FdtLIMdkdu9iw=
proofs: AAABIANoS2vlfvCWnZNB3Vm+Au8n1TYkqSnIHAp7RmVn5Sr1AFbailYlOm3qHc+nLMw0P9LUj09VpY0f068L9f4SpU4O+E71R6hgCM3jr94ODv8slaa2Oz1fhh+tGdKtCd8luAzpTqlt82aC2lbQ/YYrR8hZ6fmnNTiRsFycpehnDiLrA1qDZPzsvHmPpA9HdDA0ofCemgsD4/SZqICUx76+vvwJWlbhrEuti7FhrxWbvMGNpwstpQIEHkhEvafafF+jggffBEoYvJa8aYMFIYkScZXcyDuRTHSVP82V0iZuxnWFDqXPtC0KQJJArfRXAWgHHuooAPjp3ss2gPIo+HJp8oEAEzhKgFBwsXrX38fe+nz+tD8NCIzKJnjiXG7aI0CcPQ==
sig: Pm+mzGGxpgNHjYi34/39yAHmNpItn+IIj5pzhd8JQTb1l4SGk1tl0zNmai1su+Ntra2c8Moh8aSQE4ibEWgqAA==
---
entry: 5
seat: north
do: top 3
prev: vCiueUX3Vv9u+d2+IXo/iGXIOxDY4e0OotQzdImqawA=
sig: ttGF3drusl8Cbyn3xRyR5aZFwTZJWRUAJeDscs8N/F8hSmeH7vrVkoB18ykHGJMnofoLvmnq3vncefDBMawaBA==
