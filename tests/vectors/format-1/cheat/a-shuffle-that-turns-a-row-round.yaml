---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 31ih3uA5hzecffAQTFszOo+hfPzrUHdGHRD5buZorCc=
salt: 930uS4GGpXkmPti08x57ftZ13OaQlnDERF5rdc5uBoc=
lock: i+iVhI21xH+jy7Zg+9PfE5zhMph3j+iriySuWh/nyCc=
ruleset: '{"cards":4}'
sig: 6znnrVVurmepJC08LhaZVJQnsSvtEZm2bayM657SGPzYN5F5c6mOxZQHESLYtOkYkmrD9J8DWX2c1MbZVvqnAA==
---
entry: 2
seat: east
key: OMG7sWoUb5dFeOmHD1nFrPyI85guemG+e29ECHDptqg=
salt: cVABgvk0jqeO1Kyf0Y4P4QeLJQPk/uUoJtSqT6RbfRY=
lock: TPsJLQPckt3hjL8j9Clvmht5wbWgqF3vns+7OJOnXsk=
joins: LCRCO1mKcMzHxTRGykjcJdNNRybge1uE286YjRIQ4zg=
sig: DXen7DgMRV+3RiXloCe1kdV6aeImCm090TqDyXGKp7kvKWpOw1pOkkqeMZBzDzixJ9onCj/oQuhsbGoRnkKIBQ==
---
entry: 3
seat: north
do: shuffle pairs
prev: 667I6SD9VyGVHgj4jTFlnj60m3UinSoN6eab7fNyZlg=
tokens: mhm6PZNNPb7CWbMvc3BWZ5F3ShjH5ObZlwASbmAlY1CkHWl1GHs5wF4xxXahIjZOZkQQ8tih4ai0ORYX4Cw3HPz13ZnTVlqjJyAdU/VvutEA/99OV0eSRSgrB5SJqQU7PiLDrsDsSbf1g4uIRxcHEJt7rR4uLA4Y/8dQogaCnBo=
sealed: Ps8lmkmBxe8TYLKxCZPlK8BQtizl2sSI4Ks0JZ4TDKrfvlI+A9k3LnxOdgNt8mEaMrlyYXaKTIcExc7bZ0Zf+roVbWUMgKUKVRkLNQ==
proofs: AAAAgALC+WintDzQs/MYR35H8ZURqscM/hLHZczBp12Fuv00C6LSI837BD6Fp0zvnqBisOeF7LDohy+h244NqHpIWj4IQF0qf2RugrFclSkCUc0mfid+oKvhVHFU4JnTrkBcnQorKCZobB4ww2JXQLB5/tvmUJrqaMuCnQzplYUSam9N
sig: nqQWcJJxdWlOiOdiouzNF2E2tyZ6gI4GAZlY4SyLAa717Wb9WweC32whICdsiBfWbHd87aXHxjdDjnE2qu0JAQ==
