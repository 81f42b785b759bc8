"""The ssh door: the same client, run here for guests who have nothing installed."""

import warnings

# asyncssh names key types that cryptography has deprecated, which is no concern of a landlord's.
warnings.filterwarnings("ignore", message=".* deprecated", module=r"asyncssh\.")
