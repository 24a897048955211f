"""Hand histories: read from three formats into one record, played by the engine of live hands, and written.

`reading` tells the formats apart, `phh`, `ohh` and `pokerstars` each give a `Record`, `playing` plays it and
`payouts` pays it. `replay`, `listing` and `decisions` are what is made of that.
"""
