---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: tc1xq/sGdt9ymatvsBzOqMPBSf44mx+WwnycZpooKiA=
salt: Ao2bv7ciAOIu9q7i3OuIm9WPlhEsAfHYSy0GFJFcHOU=
lock: 02DivunY5YeCCZdbIPtPB0zqwad6GaLQI0nIuwXe1Jk=
ruleset: '{"cards":4}'
sig: HtLd23U8BWFtC0dm4szZJhy4pYCMDeWD/1jrdBoo9JmP3SeJXUzxIxc8WowgJCEdtAk+X9XIdUVj4rvplC4GAA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 0ZQaYj0F7vJh/1bzQcXpPdQSoiym5FCIDP0JkUdIoDA=
salt: OWOxoGRJq63/OlRFSkUQb4YcWwgjZJvVsbvcODbWJOQ=
lock: /n/IVVQO5VQzcV+qs0s3QEHKXjhALgGnaPuFWG1VHyA=
joins: R012k0IjgwDpUXbFf/1bjoHhsvgpj0pN5ocFkKzQpkE=
sig: BQDfqVV4/TPJFdBlk14/WVGs+cOwOtI88tbsZWjHJ75l/dLbcMY9RalZmYGMAAXga4rkeB7jG8DfN8fs54hBBw==
---
entry: 3
seat: north
do: shuffle
prev: Su5B8r7QNLwNfgr5vaR/d3Qn3Q0Xg3H0VpGycRPDlz8=
tokens: OIVvYSTd4+J6jNMWsTsEuy+KD0zhC9w91D74u4C6QG3Sa9ofwh/hD4UFdrX7m1rz335FBRZB8F/3JdWYcCu4UcwQ/IcMSGO6PI8YAT2Q8hTpyzUB+P1j6PhubbJ12+R/0qz+6VCoq3W17zOl/tzWac5xL9+Rbc9Yx/7CBk8dEQA=
sealed: KYjUKSEYxDQvZowOtkP5vzRO7ip4SFpLdJY2RkfmiR419bjriXtbRqIk61mQxrKFKtHplkSYFl809LXjgp/RE2gqYYYXkGrUzcX4Dw==
proofs: AAABAAS7HhZ6mpELDxxS/g8UQGn/sFL68ZKXnZSdJ5qRbQuBCo4BJuHKiIMv8uFuQiJTdkCrgq/p0WEDJn2orf1VGf0C+R1fTvZSP31kf8xi6Sf3xZvyIC/MSt7YTHEw3Y4MmQakcyCYwQmKhRkZ85gW5R3GYqoNm+rXSIpdMJwcHQeUANtbyHCBWEJl2yi6cgqSFqBUlr5Rff5p8aZbY0jmRT8JJYJwRgdvSvqhm73KR0nsBJwj6FoWGMksv8x4+BU1mAAnrYdkd1c45SDu/nS7qF+A2CVsp3QFA9rI8Mca8gDqCoDJoq4Vd+owAhOAGKKc5MiiD+e9S4ofPziulRh9rEw=
sig: KHRtONAxiqy3DGD1nOqrj2wBNpbouQjcQU1jChnZGsQ2h1cZAegQzxtJB8jkuLsb0FmAM4Ifuxyytx/1cSGoDg==
---
entry: 4
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 9EERvDFnmoMtN4z0tPDquAa6EiX84PiuP9YCHRFE41g=
sig: /oGXd0L0OZkR7KrKRqX4hMNIhAlCKsGDRgZ7sLKXs4hWcANRuh619myz+Ab4VghVklcSkJQS3aKXsNGLlj0iCg==
---
entry: 5
seat: east
do: deal
prev: /8uPTTZl2iKDeyjjPtJd8LqDFgEHIkX8Ef50HGXJ1Bo=
sig: KesocqtA+Ra+/t8M/tgE+equjJeXfMCneOIyXCEHfdSotUsKpsB7uzIHRReJZAkOqZWgngAhlwFt0pOdzGWUDQ==
