"""Rules as data: when something happens, if some things hold, then do these.

A quest's events, a monster's power, a card's effect and a house rule are all written so.
"""
