; Python
