---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: 431H5hrmoT/L5IFnsj7Vp5YFoQrQcE21rDmjOKnTt4w=
salt: NFgo1W7H5wq2swT0Ju1Vu6nuwASwg+vHTt9e6xQZBy0=
lock: ldx3HKK2Il1fDtB+J9dlSQLq/TESQGFsHBGWwnI1R5g=
ruleset: '{"cards":4}'
sig: G18Ow1E8qBk1myTsr1HdWbnFHszCBmrY/gAkf5yBmr/QTzkj1q7EBda+3za7y/iRnFZCntwaPwz3YBDF68ttDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: tmE2v/yZcNbVn2ipcyasZ4xzhkLNI79qppKxYtxT/mA=
salt: L9J5pCQw/iVkZgLna94kYCpKXFN+KtH+0LX9hSHzp2k=
lock: lOj+rTA9W67zr2pwvkwwpGcnwpcH5esMZl3NqP04IVg=
joins: r338GJtjUs2SgvGa4kU4NlZdY8/iMxPAzY/3o7bfrIU=
sig: BT6SkdPuLpsUAmIE+AWNS1etgMUIz99QG7OpmmyZkgF5F1Ll6Yr8DnoAVHr6G0YStPF+O5vIDt6Gounn3n51BQ==
---
entry: 3
seat: north
do: shuffle
prev: vgOvDLBl/yI5fM/wwLWtHSzbuDEICfZr0pTIKXVyN40=
tokens: eBhFD1/hv4MlZMWazpXVmV9GXO7uk8WONOQng4VqaEWwQocjLG/qaogEVNecRIX2NCmHSoZ/HCiukTTHs+E4AQR5D1drNVU+tQFWIFeQFWhnx0/D1OR2mimrUKffmpYZ7vlOqgOvkcqmuSqRHKWJ7iymzG2LxXknLepRb35fKCQ=
sealed: YEU3jtpJG6mkeZPUSMAMUL+Bv0C6WeWetDs6/NpbxJkuUh3DcrcnEyj+0g4+3yAg7+2pQIsGm7ipErN+rSM40NdDXhJHSV9aKNrwQA==
proofs: AAABAAfZ8QFY4ZOczxBS+h/p4O1q7hqafNdnMkDutDskoBLwDoYMEd4Un6bHfiKznLME7qkNdODwhjKVk9cBfwboXgoLeaO0T9SEnNqUC0kBbNX2GXK5ERnqep/Y/gAeg4ApiAgzMaR+/1u77COVeEUkAWaKu2ZRkxAtdCf42TuBKdzXBw8Z1cYoPrQh4WfTj71VwjwZJcGwr2H7X5+NURjwrn8GsKdPqytSWhNmpnZM0n++0T0NTNqrOAbTrzrBcQOPzwOZWj53i+d/ZqFkMmQzRWN14m7PzKKAY9hJnQidF/TlAc0SLtvrlc/OwQXesaCkBLUbqDBWCtm9YQWYzQvWID0=
sig: G0ztoE3GL6nP4NcZZt2naz50gB7gRKF7MdmQDhQTF4BW/P9uFMl0NssCfY6PXNcXZu0Uv2fCDTU8oPFOJBJ+BA==
---
entry: 4
seat: north
do: split
prev: qNVtdL0r65tHOSmbxzkfU8128ujsxDIztT9mX7qHHl4=
sig: 4FZ1jBHNVXhMIGIOGv/8mNGs1UXj3wSUE8exVfcl/VbvplX+JT09EuVS2tzJfO8UacazBDpH/RhV2KUJdy1IBQ==
---
entry: 5
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 1uOerMw2xylW33nWKFgC8Sv7iC8vptZ8s2H/Wg3rNKY=
sig: YNVXao1DRDv2Pheg/ExAue0QjKTOfdyyDqlLMNyMaOzTR6uPUG6FykjWx8XlsDtEA6nWk7veCUnAlBEcKIvCAA==
---
entry: 6
seat: east
do: deal
prev: LWUGFX5fjJyH+T9IJ7rdh9LVztHKdXO4p+PwWCLrnTs=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: KwqQl3gneiZ6Mdogkqbv5b+Av6/XTaEaGRPYM2KfhiAAKhU/iVCgEdYDxNYcnYDBhsn8JxrQdyK3O+mAW7HZCQ==
