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
do: shuffle
prev: 667I6SD9VyGVHgj4jTFlnj60m3UinSoN6eab7fNyZlg=
tokens: mIKRPnCi4td55ipnWZNOuq+SY9beUWH3GJ4V+0DHtgYcj+fKFESPaH0YFCirn1TMQy/zCEbxGcGCxlLEcRc1PWz9qK7hriY45WN4VmrBYCnuyCCg1bKaVMx6eZhfCjMt4sTMiL5DjRDhufSXyeCdZ0CarzxN9/9nVIYxu9k5iEI=
sealed: sBE5cw+UzJBkP6p+oug9AmIzmwIec4vkX7nAJC+NeP+4FY1vUc8zM1Rc9yjIBzkaixd5BZgtcuUJe5T6E2mRHHVL7tbVUrUNt42g1Q==
proofs: AAABAAT8iyjrcSfgzuh+skcWeaN6LPJiq+k8GljENZzr2U/CAfvHzBJ+OVa+NpcodB0L3YiTTSkUjJgfdDSEP/U84vkN6r9Ym1yYsfzUUQ+8Y1JOladQS7tcrFRMuIjebpUM1An6RWSQLs0qLVmLqfYD5L93C8/mnZdWFwJ6CsmfUWmfBSt2zfkL8Ia1lDiKKGpauLEj8Bw/bg8U1fOtS9VMWuAM4IPmhpi77OEjGjXHT1XbRJG0gtqZ6gCBK5w4iEnNIgBllEG2u47AvTq3TsKzGdK5pn2KNbxtwMbKDW79SpUOBLPZ5s3gVIMfoMRj4siiN6jFM+lj0w74SbNrchXD/qo=
sig: 34UdAsjBjfkVCVnhCwucl/q+W+MmRqG75ho94chyg7Wf12YclzMQCHwnQCm33iaEgzPrdeW8HEAcu5LBXnmrCQ==
