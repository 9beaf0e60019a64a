---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: EAv3yzbSM4RdwbMuCmPhf7zUvPYkwyZDfb2fW49TNfs=
salt: OwfgyXzTpcBeiqnPdUiegTAE+q7CWrtqsuk4niROlx8=
ruleset: '{"cards":4}'
sig: bclDqr8n+WQ/1B0W3eHtuaX0IH2jl/Wotc128CwFYkKN+K2GKB4NoTlppjnBkmezHnyQG+xgasEj4+9z36b8Ag==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: bIYLTsxiP3jfOYtyLnfqD6CPxwnDbgI24GQRZQBTfSo=
salt: p3ACaaioauHIAY8r+TIxN7C1nCpJFD3BwCYphURY1uE=
joins: yW0BYBKqxuBnVBeMs6EZO8Y8fvIjs7f2v3LJj8rzAf8=
sig: whbSQAPjc4v33akrSs/yIdACYoMQQx3DUdiG2QUyVDEyG6pk+m5dKzUBv+EPQdMFJYsO1D7oyI3MtKt/2SZ8Cw==
---
entry: 3
seat: north
do: shuffle
prev: QYZAoYGaZUdQUC/Xd4/VDLOOKU6FdvoCl3iQOozqbDA=
tokens: Tiv4UHsrJ334WjupJS5DlyVK2HA8mSkLLtcFSvpoqhBYhVSdek8LBKzOdJTcNrqVGTAPTKkkLsyhqwuckLWLAWoQagXlFLzkpKbgmvx9ehpIB7UZRW9Ehzd/zAKOutsq0P5Qaph0MgQJ5F8u0dwLyzhZD3ohwTZ1NbmZmPGqURs=
sealed: gq7WsdZdEGLD9NJHTHAUGv2eoI5DrgAQ0e6O++QLKDFtvZGIxfjtdDSKfPAxjHunZ0KVujBbJfXiphCDnqS1neH2VoRc7fdWpc6mvA==
proofs: AAABAALRJdQ91jUmTKYpqnXJFnxNpbZqyu+bRRWYG7mom2jUAKyTgPb94Vi9bzrfN8vzWIDP3Xh0juZVfxELXENXb6oEoTOUmUcP+IfOvYGxNPaikWmKuHqVhxU/BEeZwKdDKwuT53Hm5xvbrbkF+p91BqW3msfQD4kasNqCPQbH9AS/BoIFkxwO0ZfErrcGvLIMSN2l+sttTOnB/wCIhiCIrgECepC8PkKnE7cfDgcLA91oDZW5SKaPlcc3Ncrch0wiPACoNaP11UZLV55575dEO51CR6RqSIMKqjVnpy5ILW41CWje8ozNa9LRG0Wlvh3EGOL28sthFcwkmW7E1do0ZB0=
lock: MGiS3ORkIvmSOa94EXXbsLMkDoxYMBeuGaVR0wzHBu8=
sig: lNuMAd2KVV/rPLo2sbQnOer9U45j0d4NFFOLdki/3Th/zRw7RbgxyBbZVvrOQDNOOFEVvxJiUn6iNLX8fFOtCw==
---
entry: 4
seat: north
do: brag
prev: CeOqlTZkTayJ06qu4UcYSW+ni29M1Kw8rPCcZxnb56g=
proofs: AAABIAoMVwD8r6te+Ww4ROz+6mO6Nu9Cotthe40TkEvwoKckDg4454tpVX+qQH/nDw8t/aExJqRQN/kCEz7keNNWI/cANmhTtaDLctSWYHJKm6nXRKexkhqvbgkS8EFQR/RslAEJUivpG6MGWCcE1u4YiAl36z2mrJY3Mrfd2XkSmohFC9np6Xpzfj+H0QwHM0p2RiERuxo3q+WaWz8PZwlp2zgCRM518cYLt0nJi5mH6uiwtkVTpf9f6qr828kXPqtUjAItLG4fazYPYRiqV/OXUIfdKl3rWzTa5X8h3+ofpI2yB3Sjg+VDnFONj/IB9c/uSnHxRbgnDn7WmdNJUlMRZPsIAV7wGEmkbfd6+QI053Ufe8og53Fuz53Z1sxM+2ICCQ==
sig: ewFtwejPLhDQTS4/TxtthfL0jewq4kQnjJVSFjaVkpCmT+fhhgy/Loj50oFrwmaQY8XzegIy/rl7JyYN7oayCg==
---
entry: 5
seat: north
do: pass
prev: i/eODrIav1Tvj1BBBsqlP3RraeVeAbAXglujDgQ83vM=
sig: yActKi2+77n8lYQ3uDbOwEQasHEu/ckmcJVs5r6jRKYfle3uMsK/HVRtOXf7C/Z3iu4NJDO2crdfgfjcp6nRDQ==
---
entry: 6
seat: east
do: deal
prev: SVGILNMRLwdjahVG47t5v8waJhC4OnbbRozuxU5di2c=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
lock: pNn+uFNjSlJkD5kx2/Lls88hkxqgagqR5VRGY7hLRo0=
sig: 2iflemD3aPb46GRWX2Vmv+WFA2hJLxCczHhkathWEc5H3+Wipn+j0SVK67S6bSAs6WgaoM5g5B6vEJklCK3ICA==
