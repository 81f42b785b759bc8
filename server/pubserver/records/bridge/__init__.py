"""The files that bridge players use: PBN and LIN."""
