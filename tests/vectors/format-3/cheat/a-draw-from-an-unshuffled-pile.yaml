---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 7l22IGvmATf27P2tidvTCp1DAuDo72MkML11bBKMIa0=
salt: B5TeYCkc1fn0NoZWC07wJrgm0zHbuo+lh1nYGF3zB7I=
ruleset: '{"cards":4}'
sig: j6+NDmnj1oU9xMC3ccH14BS/vLiuNWRqw+ct+Iu6yviENOSnNd1rtAl6NMkxuFpJNqoj0wwQUp8OvZQFY7epBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: ELkAQJKA+kEw+rMelnkOjDHmCD5WGw+f7UNgtsLXpCI=
salt: SjcmWWEevqD5bpoNBZpZvUiIqXodp8EVa1h4BC6neM8=
joins: RWYa1WFGLGDCvunBMXbnU7ZVNUEuEwJFWgrig8Vrq78=
sig: h5G0jruCuHzd71bpWqwU9GW2B2MuKJlrcuTIxytvbfVKULMC8KAv1FM1K8Yjm25N62nm6vZ9DY6hWDlF5gYVCA==
---
entry: 3
seat: north
do: pass
prev: JVltja4ZHOm99CduxIjqLNgNtgjMf7zLqAOeaNkEmmA=
lock: LaufuzWvnj6Uk7SjMWIB8G6loKqqpXc/HZw5B9seDKU=
sig: wlCaFMyPQxWXE9nPdVUXbbV48v8yasYoB02hQ9O8Q31E6FpZ1bU97UR7h+FYnYmqIcf7Rm3qZKWcLByGUyPhDA==
---
entry: 4
seat: east
do: deal
prev: G0dWee8KYzGO30zJLVzAAWv7X2Alu7DEJDojR/M6ILY=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
lock: BneRh7fu7ewLg7g4AUyRUnxbmhTsF/C9KqQXzNjq/j8=
sig: PhPAA7ii38w/OQYtGw5NXOvkQ5XLk4xIMQ4aA8/aiZSf8ZlXXqgTcdSAyCzsUE9mV5oYuxX54Y0MQdcAWqsPCg==
