---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: azBW6yXNPubOSYtAgAIMuqaJMI0B45OE2C5Ru3K9ViE=
salt: MosiMlRDgGfvcCXwizjtVzTqXuYos2QjKlYq2VHdack=
lock: XtnXLhpFrvJStGtrswrAIsYo6TcXTEsKGf2BdJkP1to=
ruleset: '{"cards":4}'
sig: 1YgABFyCG1oDyqn75G/qcfxyuTqgM3WnsRfVP2vC6R2ZIPjO+KKc/4S8jifVmKzAG67JpWaTy92dMc18dqc5Dg==
---
entry: 2
seat: east
key: uTaWB9tk5+IlaOJN3hKYBixGCSAaFCuQV+KBiOu4V2s=
salt: 4bfZxvCVMg1577C/UYTtgJTJ9gZrUEsy8L/NLMlL5HE=
lock: Rp1aTJQvv9q/PwGf+t4Ai85QVV3RP+zz49OnUWOFass=
joins: 33w/xNmTflJsRNiXcf6/qV5QyjKfxHknr0ziUg+d1NA=
sig: WaEAylh8ctAbemsy8DokOiblYAc+XGJDQpyxkfclTczde2bbRDEJA4E2p7s6yLwxQA9HhkchmdkTmBzCYm0vAw==
---
entry: 3
seat: north
do: shuffle
prev: ibibMcxTffxVN3P11WECQQHiDf3blb5o8ee9wqtSQms=
tokens: RBWXgcubx2xPZMcI25cxpQ/fekYL4zae9wPb4m0C/VMiypkp2vX3wQuOwVb9GVvCu1Z+NYcMLfk0XDV4n51QEuAYVO+8antx4VWPR+iXT6yZwYMLhE5d1jyyX2CPnEB9ZAJWnU1pd7toJx81wTVfwsjGm6OcjG06FFj8fmHdEW8=
sealed: V8yhWozpdme92qY8H8/l4CeJr+CqrVfbb8ubILfhVPeHUcYqvRnJEIP32W5sst2TCyYP6BWyBsRUYiHCye9U6Qe40vQPOoZAgBfMFw==
proofs: AAABAAiVCBMw4LX3MOs4SRi2nmwVEVsJ9rvjaSBwUPLy+Z3YCg5cy9KcKPmOkPXFgL+73zzXLd5FWscWkei3NJUZIDIK+J0ASJ7ij+9wN29HEH4OoBl9mL45qIArfQpqk34PVwDut7XzK51fjo7iGI78ONiSTAMvqRkLKbk55UC4FH6LAYV+lyDpjXi01Xds/ha0/1Rp+YXu8n4m4LRg1PZtU2MJbVu2wOoDq2iYdXWZnd28BXXnpOdIe4J8zrCr0psibQnL76kgm5mOTe/TmdjG3M1VkXdtQqHcaIqa2tj0WJgpAmzpotf6nkBDC3uV5ogyf9eD5OSXD13zauMPHnXtcbE=
sig: wxFVYWwmsyzm5GH2Eq0UJQWJYQkvARtIv4iR/XaakKCuGnHzBdS/tC4GuhAsM6rbprA7UeTdCEoeln4PwapxDQ==
---
entry: 4
seat: north
do: peek
prev: g1nd5v/WPFQ1bf+A/JOJhH/U/9iDy1jG1IckxHGl1pQ=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: shy2BS3iFKLB9YsA0o9HgNI/w06WN6xZUKF0bFJnX3vRAjQT9jAtIMESIuIqp55089aQmin8d0kHldIl0eThCg==
