# A mock stands in for one of the project's objects, so a member that is not listed here may be the project's.

class Mock:
    return_value = side_effect = called = call_count = call_args = call_args_list = reset_mock = ...

MagicMock = AsyncMock = NonCallableMock = NonCallableMagicMock = Mock
