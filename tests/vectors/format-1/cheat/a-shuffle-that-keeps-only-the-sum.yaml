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
tokens: WhWvMK11geOnpIo4nXHeCzaqGAycz9PjvREzKDoW3G7oP2JYu6wXWzlkbyXa8nb8RASgHSvuHoAnVw1eWAqRI5ifslEAYY9A8taMs1YcvEVzu/tL2lwalsjPMikoh4tcUjz7AqXGIES4M32PjIUFtMV8LV4+Qj4zjeyg1UcYY1g=
sealed: pSx9Mex31kJhBy9zHSYzTYU7gMW50U7YZCtgOihq5OlRrUfzfgvq92Jo0gAq7P3T7su23RQNemuBacDvRQE4ic7A/yAlkQGiMuG50g==
proofs: AAABAAF41EeXZEOgMxUatXvxK6j1CTzor4+H5nKFHYxBuWXzDNlLK1njpBd46PYUx+CM/IyOBsMxGd5Jr/vXQnUlon4NyWO0tv4H1tHs0KaoB+cafJEty111pw4zgFNbq2GC8gZKm+jTPJgMymfXL9Fs64h6WvVXv4y/0/p2URGfvygBBbQqGY3AyP4eL9Y/8vCVizyzGaz2DkFqMz1p3l+2e3IJiaxy9ewgUc5UL3A9kKhdSP2mZ/iL/1SQ4su2wA371wiANZRYuI36YW1Y5jvyaNUvq/lRTdH2z36DOJ2GX6KtDJt3dHa9FP3OVOnP+6mZ+dCPbkxUHxQxUsqN7YTYQJE=
sig: JYIZwVtrhYiT6Dw3wJdhjBy/EeyPS+IFwBZH7HrROGPBm1uenL6IbRLcV6v3DEjiTulECB9PO+PrTqI+yZy9Bg==
