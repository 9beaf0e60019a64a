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
tokens: MKCc5/7mMq28v4OZn7fRarEIt/ZXn/J7bVgejUYcphFQqo2AmYR4QitUAI6AWa6iqL+zgyTtyrtgqVX29R7KC4T25L8Uj7eI75lWxPpOQzwIqY+Bp+WVCcbZ+N0AkjM3LrQaXq59zXsRjb3nDBVfoB/dVu2vPRmt8nkm0tS2+DE=
sealed: AK78ykbmtjOJ+I6dxbxlXwoCXBF+Yzj6BOtvV68Kuz86xvxSEk/8w25h56KcjxnfAFkUcfN9OkjRQ82pyM1HRfUltx66R/x9+4KJjQ==
proofs: AAAAgARHa85LOQmgH4AGWG2uZe3esNp3QlseOmjqbvkHW6v2CiFW7EpLMeIZIqIkaIEsqTnaOohXg5GI6cFTWmQk9FMF2KTUFXSN6HcB8yMVXhAerEH3cI84iV3w1tzBI4yyIQw1ASjXf6TNMjbfM+RuGPI6CLZ/jC3xKsHIe3sRhHec
sig: KXnp6XZOYctJ6xMo53TPHjVPfgVRON5ovcA/H7qgN9ntfYzh8GHFHn8bCPeEGI8DrHWYiuT2D0z5O4NQI8uwDA==
