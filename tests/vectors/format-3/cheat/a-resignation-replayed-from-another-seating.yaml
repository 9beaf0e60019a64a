---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: P7W+vzoyBeADYZc3RRFOxHFA/a+hxuamLI1Sg70ZcbM=
salt: zWDV+lZTCk45YEF/oGz9dq/SmLQpGVEJ0MVuP364goo=
ruleset: '{"cards":4}'
sig: E/UvQ1GCh5J5lyN37F67fc+PWJ7OLNjQPy8YjTHMsZouwGIpPpuKsxdGbQMS/yUoG12IbfupbulLKX/J9KoMBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: yT4/H80x9hytO+fFzeWp9oUzO6CUVZ/GGR3f+LFBVcw=
salt: xQ7dBQu5NT+6d7IG7zoHtIU5QYqprX+2FBaYHeIV2Ok=
joins: eWz1OqTKtx41Z+6oE/HXQBXIkzb3Vn/Mn9qYhSclud4=
sig: 4lZPOqdIzx3c8+PkRQP/e6azmbn83lhFpIiXznv4KiBbqk1Nw/aO/a1vZk6+HdyCf6p0Uj7cTWQ0YCxRBAeBDA==
---
entry: 3
seat: north
do: bid
prev: YM8ok5flXgfngmh/eIw6re8UtphKl3AHuXdt6CFaTYI=
tokens: SNpkqAkx9eVj/UJzE44VsOR7QgFf09pGv2z/2w9qKH4=
sealed: GSLhfA99TQP3Zhsa+d7Vz+EllZJgIvwh8lSAC61dmm1W0vvGkjNhHtN4H/CIpajJzVlOnwLz99WC/UynjGOO0lFNzn5lLYBHyQ==
proofs: AAABAAGxbhJn64axpJq8ksJLq8zb08D5g/YVTtYnVrYD1hsjAMMBYwI0Qne0B9n3rsyjscScw6AKXd0fLYHYqijCNfACbGoSCRLE+wbgF7Rf1xSX/Z9ezW58Oprke0eEZyof8wZB6HXYUb1Pg4pLAwuRzK7+wJeflTOfSAT3KGGY/s6wB+aN+NAPwmbSHE0h6kCr0rbwdCwF2mYBP7U1LgakXIAHqn2a4qfEKa7wKBCj7pI7+T4It5PF8eZMK8myFoQkrwkI868fNo9P/vjkoTBxBDcVL1oF7uEqMIXGNfIeiKOIAOJNM7jypccLRM4kganeu+pfYBPyRh8dXtFcqLzTJUs=
lock: uHjQJFczYpYGp9TLAjMRbYIFad7En8xYtVNguNygaKc=
sig: pS+HDwRKriM6fGVBe45LrJCnCxJdyL9n1jxI/PpU6VLIAO6zYfq2SFigbTdEHl2v81f9RJZhzYpe421/4obJAw==
---
entry: 4
seat: north
do: pass
prev: /ACyh715XQYksxbkJZaClgcc3TrVnzDFKBOZAo91yEk=
sig: uryKw9MGJ1mi8ptOnMjZl9SdiYRtIOQZBAoTjN34XFgGO+R1KSZWlNFCy7N3uVi03EF+Ta42j7QjPIADJTotAw==
---
entry: 5
seat: east
do: pass
prev: 8FTkezWovguUoV0KVNhttwrX4RcdUKa0JsYxqbq9tBk=
lock: BgioiwaxUo696NfgeTPGA8Grcz6/jnmON31e3i3svok=
sig: g7HFc9OdgBocz+j6XD3VMFmqPFJsZo43RMcL78m/G1kXxVVO5lZPhZFuorUINcYOIqhEjXo3fBPAtwUObahwAQ==
---
entry: 6
seat: north
do: pass
prev: FLE1m2Xrbdboygi7LskGpFEC8rPMgPvvr6jqInk2dGQ=
sig: zxf3p2EoIU8YmI/jdvWfLQ09ksl8WuD0kJGRD52fXNS17B3N85/biAeOu0aG8YAFKFmMMNGBasDWrFsPO1pUCw==
---
closing: resign
seat: north
game: eWz1OqTKtx41Z+6oE/HXQBXIkzb3Vn/Mn9qYhSclud4=
after: 6
date: "2026-03-01T18:05:00Z"
seating: BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=
sig: CsHYdYSOrSJzknWwSSvEbAuztkX7Ul2mpzmLeiUH9xrqqMafEpFVAYRWtMa/O4feNgwv9sJhhV/pI50DCSvVDA==
