---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: vi7l6AVaudVRKzqB+/2k1jLtYrSBuQwRzo3SbfXFqBo=
salt: h67+AtJdOLSYfPAn0WTFw0ak8lSmNy9Q+xiH1wFOOtY=
lock: B4l5ZNdomrWYnzPzG/aNlt37IUGFvznBXYUv6RORK5Q=
ruleset: '{"cards":4}'
sig: UVMdcGZubOz+eCU4GMi9CU4wVBjyjRHsOFgAqLBe9bGCLxus6RnB2pV0BSP2L1vrkH81xCjnsCuhZfK4jblNBw==
---
entry: 2
seat: east
key: 2wZDe2Hoxh4n4gyyAb5DVpR4Q3mLtgki4J/gLlveEko=
salt: M3K3mTfRQAOy7iXf7amGWdd+jyfwV29Vk9UaWmIWziI=
lock: l9FleO+VwINngDG95cw8BHTHRZzFWqKA8w7L7VSLxnY=
joins: Yjz2omriCXagkTXolUO7Envj4kIOElFZzBMQ35WgRTg=
sig: aWlM/k48quPQtTGKqG7x5cHLd156O1U+lNlrvvDVF1gRb9OXX3DmL9NkSAB6wUAdYjgvaoi922vqSF87WvDgAg==
---
entry: 3
seat: north
do: shuffle
prev: xvpMJMnz7HMBPv1SR0d6iHlKyJqsQ6Oifju+MHo888M=
tokens: gJRAI6FVWDofhkP5D6vOMHF7CNoqXfVUZtxfmdSwqQpmHxGmEnmbhYNqq9aIV3OWSkJQqgrcTXCvdTFcjXExeYbateV6Nw8BallOpB3UDdsyGJylPDmKhdXVWUp0690U8AuR/W8AALtF+Kn/pndiIVVc4RxIA/iHAJUG9ISAdXQ=
sealed: WdCZ7AcIx3c3mRFsH8GdE+MVCCloYhBOmiPvMl+U8Ij1U0vsI3N0T44eE/AS26dxe46pi0I88jFE0dsdD+Nj/oXVf73QFCzT4w/yJw==
proofs: AAABAAIWOyE/nM3LmtESB+uGypgwTuplfl5qOTF2BDXx1D//BnLvW/cczRWsQ9VFkhu3lpZN9t8rQzVC2TFicoVRkWkM+BCbdNYsv+lJD0mE1DK6SaGCD/yqp9ctGN82eWOg2gMTf5Ys795XI5F5oKWbBqflV8cd+GtKOEWRFeZc05QSCmtvTouBSxTZXkMCp63vlOjOWlHyQRxHmCJE8Tu0ZHIBP+qH9/Xnib5N7QgK5YgCmf2DBi2VdMFLPzYva2+wzQK7Z0vkaC35FnGseEeQycjTZQkY5FdpW15L2xQS5s8cAHOfBBWz64V+55TXf54L6fo9S8cZo9wwBiLbfqx1zJA=
sig: xykRQy4j6zQuZu+ugt5gD3qJUWEWVed3Jls/AdsC9VB+bPXMOAuVIov9cT+SaMXsqmVSa+ON1dR+DV0FevXnCQ==
---
entry: 4
seat: north
do: brag
prev: R6Di8wNJmskownKkYfii1ZlPLZxyCpbiyPcxax19/WY=
proofs: AAABIAUpMTo9HftXHecWCqxWQCEMRCo7m+j/fA6rkbZkg6KSBYg2bV9I2wsrkrdw0ikI3+/9LKXG2k/t+KDme84ywv8AC6AWpN1kMBX+j1wIbfUqBiLHUbirrUUne/WI0rn/dQ1rd9BfrzXZcGdbdE5Ik6TzvAqXJczU2MSEhy8xmcI+CKu9EYiEfNi3YiXW/TNRIN2p6Cc821RxBPmzIINtXf0MxT65w1WnMJBtTU86R5Wkosk4YHBzc5TaBHfMvk+MFwhBM7jz9YE3/RCHmKjwHu1x78pLsITLDOwJEOnPHvQZDueYkM8wkRYKyg01zqgMdhXh9Ax1nAnp7Wz7dbXWQSgKsKNl2leX/Jq4X7DX/yyl509imR9/vm3NFGtRciG4TQ==
sig: B++49LG8ioTfbrlBL2m/FF4I6pvFLLfERgjA9CI+Aa1xFFzs7xN335rbi212tyQwlS8fpNL3+OyBdD3vxza/CQ==
---
entry: 5
seat: north
do: top 3
prev: 2rmH+KHMIQP7a6IYRH233XclVXsfYcXpY4/+d1z4GBw=
sig: HED+G4YERARJKeqLGXyOhOkos2MIY1mKfHUX8Jm/00/4BDgHodboA386q7wLLGXqd3hTCePmzt9q0Fe6dT0WAA==
