---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: VKxXDWfsYRptzJzC9DnFVK7hn0dWKtLM8anHJIJXIEE=
salt: 4cG6LxK3ULLsvOAPooxrygp8vxATri77zgFqgck5kLA=
ruleset: '{"cards":4}'
sig: DXcGOfAn5Eu63h25rVZudBK5iTjpszWmvF+nGJcVGX3wn6px8Fba1DDVakFpf/XBc12Gh19zLdcUgtNi4HjkDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: aWXFUtcPwH7WGB10C2/VHkCf5CSoIqykzPMFdgwgBRA=
salt: vQroo6iPiYDU5psHObf3+SImrlbDKuBIqQITSr79ZR0=
joins: RtP3eIiDYjY36AmoDGypBmwlpG5E0WwQa2SBY7Q6Atk=
sig: qBI0wlvEoVNyTIy2AtXS92PBe/5Oupg8tg14cpGB7mYkGPZrBwh4rbkVsopO0KScQnHUzBVy0tQkCMkC2wfxCQ==
---
entry: 3
seat: north
do: shuffle
prev: 2Dk+wyhLEIGMDI3QW3vTTwRaTZZ8rNeW0Pz69lxAquY=
tokens: JHvz+Oc6S6pcX8VzFobiJFZ6QYqW7oGadVVFHiX3mmKe1TN6Tvc4XyIntHuZWKk2Nk9VPSaPwfjvkZaFx5QiT9DzRSXFryDA2FGGdf2JBE/FaDtz6MNJonmF27VVEaMglNTWFh/H+jZrcHD8mOAebYda+sRNX88Ldul7g7vqkF8=
sealed: DwOvUzAe0jV5W0dV0Jc+LWa6cBLT6zJaEQQ0vMK5zLsCFcNw0CXXBE21Yf3NqafUYZudQ4OsVLhiAfIOp9JsxxggWLkjexBwN3OfHA==
proofs: AAABAAhHj7bMbIb7XPAuRLvfmP0d+G9PbA6IgLqEg4nAsqIUCv26HloUJRBVMHJIJo0DMMV0SoDwHeSKiQH277R/wEQCjcA63LMO1fzmFfS8FjxXqRYIYykCkP00BXImv0K7VAbOqC7CZRadVFza1oo8FNfSBR7vMZ1eQniN6157PhVfDrqULz41ehSGDuXi/Q6WIFuF2I7RC/MslaCieOk/QccOMnf4ckT3QZC5oRlwPCiOK5lmGMB+rrds0svnLVrCZgK0sLfUcxr7Fwku92XWYIrnHWS7gbkms0YRySgG4qwTAW/Eg6SuEQ7ZGPKacg8N/pierlBp0Ta4IThEpk+vf78=
lock: VzyAlO+y2d6PLtmqEqGi48FtlPd77x7izQUWrAKDg7w=
sig: KmKZRM1B3bV7qFCpfjfpY4daVhXOTjC/PfcHIqd4zBVfayQaiH4niWjO4BRucIYEyxf7Rt4WOiIoUUpmfJaLAA==
---
entry: 4
seat: north
do: pass
prev: XR9gzPVzFk8t2lR5ogZOrSbEnNQ5v0oTMaaJsZU8zu4=
sig: 7iq+1KIUZLJPiWTZ8ydLpW7BARijpz188x2qyXDGQAXim5L4M4rUYboFRf2ntHB7GjS/OSIiL+SWVxcY2FlHDQ==
---
entry: 5
seat: east
do: pass
prev: EmFgn2JxcIzN97YX3knVsRZf8weU43cfF/EderLh20w=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
lock: ZOy3+Lgv58Ozdx2jqDd02/1z4Gte8byUSpci1jgh/D0=
sig: oJsw9cCIeOv9Qv4VPcSFpFtnZBKi8r3Swh9kG9JEfXJNdgPYSFXQB8aeDYgH7dg558CKAtRbiOHOO30ArwuVDw==
